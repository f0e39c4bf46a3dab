/* eslint-disable weekline/no-bare-text -- keys */
// Keys and proofs are stored, so a later release must make the same ones.
import { createHash } from 'node:crypto';
import { isUUID } from 'class-validator';
import type { ImportFormat } from '../../../contract/imports';
import { LIMITS } from '../../../contract/limits';
import { compareKeys } from '../../../contract/text';
import { essenceOf } from '../../../platform/spreadsheets/header';
import type { Content, Identity } from './entry';
import type { Cells } from './row';

const JIRA_KEY = /^[A-Z][A-Z\d_]*-\d+$/i;
const BY_NAME = 'name ';

const keyPart = (text = ''): string =>
  text.replace(/\s+/g, ' ').slice(0, LIMITS.name).toWellFormed().toLowerCase();

const digestOf = (...parts: unknown[]): string =>
  createHash('sha256').update(JSON.stringify(parts)).digest('base64');

export const keyOfCode = (code: string): string => `code ${keyPart(code)}`;

/** Several rows of one file may share such a key. */
export const isNameKey = (key: string): boolean => key.startsWith(BY_NAME);

/** A spreadsheet may group the digits of an id in one column, and not in the other. */
export const aliasOf = (text: string): string =>
  keyPart(/^[\d., ]+$/.test(text) ? text.replace(/[., ](?=\d{3})/g, '') : text);

function keyAndProofOf(
  format: ImportFormat,
  { code = '', name }: Cells,
  { type, week, goal, values, created_on, completed_on }: Content,
): Pick<Identity, 'key' | 'proof'> {
  const isToolsOwn = format === 'TRELLO' ? !!code : format === 'JIRA' && JIRA_KEY.test(code);
  if (isToolsOwn) return { key: keyOfCode(code), proof: '' };

  const title = JSON.stringify([type, keyPart(name), week ?? '', keyPart(goal)]);
  // Any sheet may have a T1. One that numbers its rows 1, 2, 3 says nothing of them at all.
  if (/\p{L}/u.test(code)) return { key: keyOfCode(code), proof: digestOf(title) };

  const fields = Object.entries(values).sort(([a], [b]) => compareKeys(a, b));
  return { key: BY_NAME + title, proof: digestOf(fields, created_on, completed_on) };
}

/** In Jira a story has a parent too, its epic. As a sub-task it would lose its people and dates. */
const isSubtask = (format: ImportFormat, { type }: Cells): boolean =>
  format !== 'JIRA' || !type || /^(sub|technicaltask)/.test(essenceOf(type));

export function identityOf(format: ImportFormat, cells: Cells, content: Content): Identity {
  const { code, issue_id, weekline_id, weekline_version } = cells;
  const id = isUUID(weekline_id, 'loose') ? weekline_id?.toLowerCase() : undefined;
  return {
    ...(id ? { key: `weekline ${id}`, proof: '' } : keyAndProofOf(format, cells, content)),
    codes: [...new Set([code, issue_id].flatMap((each) => (each ? aliasOf(each) : [])))],
    parent: isSubtask(format, cells) ? cells.parent : undefined,
    origin: {
      id,
      version: Number(weekline_version) || undefined,
      // A Jira project is likely to have the same prefix, and other numbers.
      code: format === 'SHEET' ? code?.toUpperCase() : undefined,
    },
  };
}
