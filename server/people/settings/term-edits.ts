import { isDeepStrictEqual } from 'node:util';
import { type Day, FIRST_DAY, isDay, shiftDay } from '../../contract/dates';
import { PERIOD_ERRORS } from '../../contract/employment';
import { LEAVE_TYPES, problemOfLeaveRule, ruleNameOf } from '../../contract/leave-types';
import { startOfTerm, TERM_LABELS, TERM_NAMES, type Terms } from '../../contract/terms';
import { StudioCalendar } from '../../contract/work-calendar';
import { invalid } from '../../platform/errors/api-error';
import { SETTINGS_ERRORS } from './settings.messages';
import type { TermChangeEntity } from './term-change.entity';
import type { TermsHistoryEntry } from './terms.dto';

export interface TermEdits {
  removed: Pick<TermChangeEntity, 'term' | 'effective_from'>[];
  added: TermChangeEntity[];
}

export function assertValidTerms(terms: Partial<Terms>): void {
  if (terms.work_days?.length === 0) throw invalid('work_days', PERIOD_ERRORS.noWorkDay);
  // In a year that is no leap year, so that the day comes every year.
  if (terms.carry_over_until && !isDay(`2001-${terms.carry_over_until}`))
    throw invalid('carry_over_until', SETTINGS_ERRORS.invalidCarryOverDay);
  for (const name of LEAVE_TYPES.map(ruleNameOf)) {
    const problem = terms[name] && problemOfLeaveRule(terms[name]);
    if (problem)
      throw invalid(name, SETTINGS_ERRORS.invalidLeaveRule({ term: TERM_LABELS[name], problem }));
  }
}

/**
 * The rows that make `values` apply from `from`. They replace a term's changes up to `through`, and
 * leave its later ones. Setting a term back to what it was before that date takes its change away.
 */
export function termEditsFor(
  history: TermsHistoryEntry[],
  values: Partial<Terms>,
  { from, through }: { from: Day; through: Day },
): TermEdits {
  const calendar = new StudioCalendar(history, []);
  const edits: TermEdits = { removed: [], added: [] };
  for (const term of TERM_NAMES) {
    const value = values[term];
    if (value === undefined) continue;
    const start = startOfTerm(term, from);
    const replaced = history.filter(
      ({ effective_from: day, changed }) =>
        changed.includes(term) && start <= day && day <= through,
    );
    const isAsBefore =
      start > FIRST_DAY && isDeepStrictEqual(calendar.termsOn(shiftDay(start, -1))[term], value);
    const isStored =
      replaced.length === 1 && isDeepStrictEqual(calendar.termsOn(start)[term], value);
    if (isStored && !isAsBefore) continue;
    // If the next change sets the same value, this one replaces it. Left there, it would undo a later edit.
    const next = history.find(
      (entry) => entry.changed.includes(term) && entry.effective_from > through,
    );
    const isChange = !isAsBefore || replaced.length > 0;
    if (next && isChange && isDeepStrictEqual(next.terms[term], value)) replaced.push(next);
    edits.removed.push(...replaced.map(({ effective_from }) => ({ term, effective_from })));
    if (!isAsBefore) edits.added.push({ term, effective_from: start, value });
  }
  return edits;
}
