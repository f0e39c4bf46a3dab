import type { ReactNode } from 'react';
import type { TagColor } from '@contract/tags';
import type { Schemas } from '@/lib/api/types';
import { Chip } from '@/ui/Chip';
import type { Option } from '@/ui/Option';
import './Tags.css';

export type TagLink = Schemas['TagLink'];

const MOST_SHOWN = 3;

export const TagDot = ({ color }: { color: TagColor }): ReactNode => (
  <span className="tag-dot" data-color={color} />
);

export const tagOptions = (tags: readonly TagLink[] = []): Option[] =>
  tags.map(({ id, name, color }) => ({ value: id, label: name, icon: <TagDot color={color} /> }));

export function TagChips({ tags }: { tags: TagLink[] }): ReactNode {
  const others = tags.slice(MOST_SHOWN).map(({ name }) => name);
  return (
    <>
      {tags.slice(0, MOST_SHOWN).map(({ id, name, color }) => (
        <span key={id} className="chip tag" data-tone="neutral" title={name}>
          <TagDot color={color} />
          <span className="truncate">{name}</span>
        </span>
      ))}
      {others.length > 0 && <Chip title={others.join(', ')}>+{others.length}</Chip>}
    </>
  );
}
