import type { ReactNode } from 'react';
import { classes } from '@/lib/format';
import { splitName } from '@/lib/names';
import './Name.css';

/**
 * A person's name on one line. Where room is short, the other words give way before the given name:
 * "Nguyễn Văn Minh", "Nguyễn V… Minh", "Minh". Put it in a flex row, or in anything that has a width.
 */
export function Name({ of, className }: { of: { name: string }; className?: string }): ReactNode {
  const { before, given, after } = splitName(of.name);
  return (
    <span className={classes('name', className)} data-name={of.name} data-given-first={!before}>
      {before && (
        <span className="name-rest">
          <span>{before}</span>
        </span>
      )}
      <span className="name-given">{given}</span>
      {after && (
        <span className="name-rest">
          <span>{after}</span>
        </span>
      )}
    </span>
  );
}

/** "200.000đ due · Nguyễn Văn Minh", of which only the name is shortened. */
export function NoteWithName({
  person,
  children,
}: {
  person?: { name: string } | false;
  children: string;
}): ReactNode {
  if (!person) return children;
  return (
    <span className="note-with-name">
      {children} · <Name of={person} />
    </span>
  );
}
