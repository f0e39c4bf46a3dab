import { isUUID } from 'class-validator';
import type { ImportFormat } from '../../../contract/imports';
import { LIMITS } from '../../../contract/limits';
import { essenceOf } from '../../../platform/tables/header';
import type { Entry } from './entry';
import type { Cells } from './row';

const keyPart = (text: string): string =>
  text.replace(/\s+/g, ' ').slice(0, LIMITS.name).toWellFormed().toLowerCase();

export const keyOfCode = (code: string): string => `code ${keyPart(code)}`;

/** A spreadsheet may group the digits of an id in one column, and not in the other. */
export const aliasOf = (text: string): string =>
  (/^[\d., ]+$/.test(text) ? text.replace(/[., ](?=\d{3})/g, '') : text).toLowerCase();

/** Keys are stored, so a later release must make the same ones. */
export class RowKeys {
  private readonly timesSeen = new Map<string, number>();

  constructor(private readonly format: ImportFormat) {}

  identify(cells: Cells): Pick<Entry, 'key' | 'aliases' | 'parent' | 'origin'> {
    const { code, issue_id, name, weekline_id, weekline_version } = cells;
    const id = isUUID(weekline_id, 'loose') ? weekline_id?.toLowerCase() : undefined;
    return {
      key: id ? `weekline ${id}` : this.keyOf(cells),
      aliases: [code, issue_id, name].flatMap((alias) => (alias ? aliasOf(alias) : [])),
      parent: this.isSubtask(cells) ? cells.parent : undefined,
      origin: {
        id,
        version: Number(weekline_version) || undefined,
        // A Jira project is likely to have the same prefix, and other numbers.
        code: this.format === 'SHEET' ? code?.toUpperCase() : undefined,
      },
    };
  }

  private keyOf({ code = '', name = '' }: Cells): string {
    // A sheet numbers its rows 1, 2, 3, and the next sheet does so again.
    if (this.format === 'TRELLO' ? code : /\p{L}/u.test(code)) return keyOfCode(code);
    const key = keyPart(name);
    const times = (this.timesSeen.get(key) ?? 0) + 1;
    this.timesSeen.set(key, times);
    return `name ${times} ${key}`;
  }

  /** In Jira a story has a parent too, its epic. As a sub-task it would lose its people and dates. */
  private isSubtask({ type }: Cells): boolean {
    return this.format !== 'JIRA' || !type || /^(sub|technicaltask)/.test(essenceOf(type));
  }
}
