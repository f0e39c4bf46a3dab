import type { Message } from '../../contract/messages';
import { excerptOf } from '../../contract/text';
import { ApiError, invalid } from '../errors/api-error';
import type { FieldRule } from '../http/fields/define-field';
import { FIELD_MESSAGES } from '../errors/field.messages';
import { SHEET_MESSAGES } from './sheet.messages';

/** How people write that there is no value. */
const NOTHING = /^(-|–|—|n\/a)$/i;

export const refusal = (message: Message): ApiError => invalid('file', message);
export const quoted = (cell: string): string => `“${excerptOf(cell, 60)}”`;

/** Validates a cell by the rule of the field that it fills. */
export function byRule(rule: FieldRule, label: string, cell = ''): string {
  const value = String(rule.parse?.(cell));
  if (!value) throw refusal(FIELD_MESSAGES.required({ label }));
  const problem = rule.problem(value, label);
  if (problem) throw refusal(SHEET_MESSAGES.badCell({ problem, cell: quoted(cell) }));
  return value;
}

/** Gathers the faults of all of a row's cells, so that one round of corrections is enough. */
export class RowProblems {
  private readonly problems: string[] = [];

  get problem(): string | undefined {
    return this.problems.join(' ') || undefined;
  }

  attempt<Value>(read: () => Value): Value | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.problems.push(error.message.replace(/\.?$/, '.'));
      return undefined;
    }
  }

  optional<Value>(cell: string | undefined, read: (cell: string) => Value): Value | undefined {
    return cell === undefined || NOTHING.test(cell) ? undefined : this.attempt(() => read(cell));
  }

  assertSound(): void {
    if (this.problem) throw refusal(SHEET_MESSAGES.badRow({ problems: this.problem }));
  }
}
