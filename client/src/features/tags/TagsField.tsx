import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import type { Control } from '@/lib/forms/use-form';
import { useLive } from '@/lib/live/hooks';
import { toastError } from '@/lib/toasts';
import { useStableCallback } from '@/lib/use-stable-callback';
import { MultiSelectField } from '@/ui/fields/SelectField';
import { useProject } from '../projects/project-context';
import { tagsQuery } from './queries';
import { type TagLink, tagOptions } from './TagChips';
import { useTagChoices } from './use-tag-choices';

export function TagsField({
  value,
  onChange,
  error,
  held,
}: Control<string[]> & { held?: TagLink[] }): ReactNode {
  const { project, canWork } = useProject();
  const { tags, optionFor, idOf } = useTagChoices(project.id);
  // A new tag arrives later, when the value may have changed.
  const add = useStableCallback((id: string) => onChange([...new Set([...value, id])].sort()));
  const change = (next: string[]): void => {
    const added = next.find((each) => !value.includes(each));
    if (added) idOf(added).then(add, toastError);
    else onChange(next);
  };
  if (!canWork && value.length === 0) return null;
  return (
    <MultiSelectField
      label={t('Tags')}
      options={tagOptions([
        ...tags,
        ...(held ?? []).filter(({ id }) => !tags.some((tag) => tag.id === id)),
      ])}
      optionFor={optionFor}
      disabled={!canWork}
      value={value}
      error={error}
      onChange={change}
    />
  );
}

/** For a conflict or an unsaved edit. */
export function TagNames({ ids }: { ids: string[] }): ReactNode {
  const tags = useLive(tagsQuery(useProject().project.id)).data?.data ?? [];
  return tags.flatMap(({ id, name }) => (ids.includes(id) ? name : [])).join(', ');
}
