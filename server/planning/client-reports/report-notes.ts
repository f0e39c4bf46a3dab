import { BLOCKER_STATUS_LABELS } from '../../contract/blockers';
import { DELIVERABLE_STATUS_LABELS, REOPENED_LABEL } from '../../contract/deliverables';
import type { Locale } from '../../contract/locale';
import { defineMessages, type Words } from '../../contract/messages';
import type { ReportSection } from '../../contract/week-reviews';
import { textIn } from '../../platform/locale/in-locale';
import { recognise } from '../../platform/locale/stored-words';
import type { ReportSections } from './client-reports.dto';

/** A note is stored as a message, so that a published report reads in each reader's language. */
export type StoredSections = Record<ReportSection, { name: string; note: Words }[]>;

export const NOTES = defineMessages('clientReport', {
  tasks: '{done}/{total} tasks',
  openBlocker: 'Open',
});

/** "Created" does not tell a client that a blocker still stands. */
export const BLOCKER_NOTES = { ...BLOCKER_STATUS_LABELS, '10CREATED': NOTES.openBlocker };

const STATUS_NOTES = [
  ...Object.values(BLOCKER_NOTES),
  ...Object.values(DELIVERABLE_STATUS_LABELS),
  REOPENED_LABEL,
];

/** A text is a record's code, or a note that 0.1.0 stored. */
function wordsOfNote(note: Words): Words {
  if (typeof note !== 'string') return note;
  const [, done, total] = /^(\d+)\/(\d+) tasks$/.exec(note) ?? [];
  return done && total ? NOTES.tasks({ done, total }) : recognise(note, STATUS_NOTES);
}

export function presentSections(sections: StoredSections, locale: Locale): ReportSections {
  const entries = Object.entries(sections).map(([section, lines]) => [
    section,
    lines.map(({ name, note }) => ({ name, note: textIn(locale, wordsOfNote(note)) })),
  ]);
  return Object.fromEntries(entries) as ReportSections;
}
