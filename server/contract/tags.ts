import { defineMessages, type Message } from './messages';
import { isStaff, type Viewer } from './people';
import { overseesAllProjects } from './projects';

export const TAG_COLORS = [
  'GRAY',
  'RED',
  'ORANGE',
  'YELLOW',
  'GREEN',
  'TEAL',
  'BLUE',
  'PURPLE',
  'PINK',
] as const;
export type TagColor = (typeof TAG_COLORS)[number];

export const TAG_COLOR_LABELS: Record<TagColor, Message> = defineMessages('tagColor', {
  GRAY: 'Grey',
  RED: 'Red',
  ORANGE: 'Orange',
  YELLOW: 'Yellow',
  GREEN: 'Green',
  TEAL: 'Teal',
  BLUE: 'Blue',
  PURPLE: 'Purple',
  PINK: 'Pink',
});

/** For a tag that is made by typing. One name gets the same colour in every project. */
export function colorOfName(name: string): TagColor {
  const sum = [...name.toLowerCase()].reduce((total, letter) => total + letter.charCodeAt(0), 0);
  return TAG_COLORS[1 + (sum % (TAG_COLORS.length - 1))] ?? 'GRAY';
}

/** A change to a studio-wide tag shows in every project. */
export const canChangeStudioTag = (viewer: Viewer, tag: { created_by: string }): boolean =>
  overseesAllProjects(viewer) || (isStaff(viewer) && tag.created_by === viewer.id);
