import { type ComponentProps, type ReactNode, useState } from 'react';
import type { Tone } from './Chip';
import { Name } from './Name';
import './Avatar.css';

interface Someone {
  id: string;
  name: string;
  avatar?: string | null;
  logo?: string | null;
}

const TONES: Tone[] = ['brand', 'success', 'warning', 'info', 'danger'];

function toneOf(id: string): Tone | undefined {
  return TONES[Number.parseInt(id.slice(0, 6), 16) % TONES.length];
}

function initialsOf(name: string): string {
  const [first, ...others] = name.match(/(?<=^|\s)[\p{L}\p{N}]/gu) ?? ['?'];
  return `${first}${others.at(-1) ?? ''}`.toUpperCase();
}

/** Hidden from screen readers, since the name is written beside it. */
export function Avatar({ of, isSquare }: { of: Someone; isSquare?: boolean }): ReactNode {
  const picture = of.avatar ?? of.logo;
  const [broken, setBroken] = useState<string>();
  if (picture && picture !== broken) {
    return (
      <img
        className="avatar"
        src={picture}
        alt=""
        data-square={isSquare}
        onError={() => setBroken(picture)}
      />
    );
  }
  return (
    <span
      className="avatar"
      data-tone={toneOf(of.id)}
      data-square={isSquare}
      data-initials={initialsOf(of.name)}
      aria-hidden
    />
  );
}

interface AvatarGroupProps {
  people: Someone[];
  most?: number;
  /** Shown before the names. */
  caption?: string;
}

export function AvatarGroup({ people, most = 3, caption }: AvatarGroupProps): ReactNode {
  if (people.length === 0) return null;
  const names = (caption ? `${caption}: ` : '') + people.map(({ name }) => name).join(', ');
  return (
    <span className="avatar-group" role="img" aria-label={names} title={names}>
      {people.slice(0, most).map((person) => (
        <Avatar key={person.id} of={person} />
      ))}
      {people.length > most && (
        <span className="avatar" data-tone="neutral" data-initials={`+${people.length - most}`} />
      )}
    </span>
  );
}

export function PersonName({ person }: { person: Someone }): ReactNode {
  return (
    <span className="row">
      <Avatar of={person} />
      <Name of={person} />
    </span>
  );
}

export function ProjectName({ project }: { project: Someone }): ReactNode {
  return (
    <span className="row">
      <Avatar of={project} />
      <span className="truncate">{project.name}</span>
    </span>
  );
}

/** For the top bar of a drawer about one person. */
export function PersonHeading({ of }: ComponentProps<typeof Avatar>): ReactNode {
  return (
    <>
      <Avatar of={of} />
      <h2 className="truncate">
        <Name of={of} />
      </h2>
    </>
  );
}
