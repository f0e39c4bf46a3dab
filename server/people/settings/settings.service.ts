import { Injectable } from '@nestjs/common';
import type { Day } from '../../contract/dates';
import { defineMessages } from '../../contract/messages';
import { defaultEffectiveFrom, isYearlyTerm, TERM_NAMES } from '../../contract/terms';
import { anyOf, sql } from '../../platform/database/sql';
import { deleteFrom, insertMany, update } from '../../platform/database/writes';
import { invalid } from '../../platform/errors/api-error';
import { changesAsked } from '../../platform/http/expected';
import { StudioEntity } from '../../platform/identity/studio.entity';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { isEmpty, omit, pick, plainOf } from '../../platform/utils/collections';
import { assertMonthOpen, DatedChanges } from '../dated-changes/dated-changes';
import type { GeneralSettings, Settings, UpdateSettings } from './settings.dto';
import { settingsUpdated } from './settings.events';
import { SETTINGS_ERRORS } from './settings.messages';
import { assertMayChangeSettings } from './settings.policy';
import { assertTimeZone, loadSettingsWithTerms } from './studio-settings';
import { TermChangeEntity } from './term-change.entity';
import { assertValidTerms, type TermEdits, termEditsFor } from './term-edits';
import { TermGuards } from './term-guards';
import { loadTermHistory } from './term-history';
import { ZoneFollowers } from './zone-followers';

const { cancelledRequests: cancellationNotice } = defineMessages('notice.settings', {
  cancelledRequests: '{actor} changed the work days, and so cancelled {record}',
});

@Injectable()
export class SettingsService {
  constructor(
    private readonly datedChanges: DatedChanges,
    private readonly termGuards: TermGuards,
    private readonly zoneFollowers: ZoneFollowers,
  ) {}

  /** Answers with the terms of the date from which the change applies, or today's if it has none. */
  async update(tx: Transaction, { effective_from, ...input }: UpdateSettings): Promise<Settings> {
    const { manager, now, actor } = tx;
    const dates = await this.datedChanges.lock(tx);
    const from = effective_from ?? defaultEffectiveFrom(dates.today, dates.lockedMonths);
    const date: Day = effective_from ?? (from > dates.today ? from : dates.today);
    const before = await loadSettingsWithTerms(manager, now, date);
    const sent = plainOf({ ...input, work_days: input.work_days?.toSorted() });
    const changes = changesAsked(before, sent);

    // Without a date, only changed values count, so that resending a value does not backdate it.
    const values = pick(effective_from ? sent : changes, TERM_NAMES);
    assertValidTerms(values);
    const edits = termEditsFor(await loadTermHistory(manager), values, { from, through: date });
    const terms = [...edits.removed, ...edits.added].map(({ term }) => term);
    const edited = [...edits.removed, ...edits.added].map((edit) => edit.effective_from).sort();
    const general = omit(changes, TERM_NAMES);
    assertMayChangeSettings(actor, [...terms, ...Object.keys(general)]);
    if (terms.length === 0 && isEmpty(general)) return before;

    if (!terms.every(isYearlyTerm)) assertMonthOpen(dates, from, 'effective_from');
    if (terms.length > 0)
      await this.datedChanges.apply(tx, { from: edited[0], cancellationNotice }, () =>
        storeTerms(tx, edits),
      );
    await storeGeneral(tx, general);
    if (general.time_zone) await this.zoneFollowers.follow(tx, before.time_zone, general.time_zone);
    if (terms.length > 0) await this.termGuards.assertKept(tx);
    const after = await loadSettingsWithTerms(manager, now, date);
    tx.emit(settingsUpdated(before, after, terms.length > 0 ? from : undefined));
    return after;
  }
}

async function storeTerms(tx: Transaction, { removed, added }: TermEdits): Promise<void> {
  const keys = removed.map(
    ({ term, effective_from }) => sql`term = ${term} AND effective_from = ${effective_from}`,
  );
  if (keys.length > 0) await deleteFrom(tx, TermChangeEntity, anyOf(keys));
  await insertMany(tx, TermChangeEntity, added);
}

async function storeGeneral(tx: Transaction, changes: Partial<GeneralSettings>): Promise<void> {
  if (changes.time_zone) assertTimeZone(changes.time_zone);
  if (changes.leave_defaults_from)
    throw invalid('leave_defaults_from', SETTINGS_ERRORS.leaveDefaultsFixed);
  await update(tx, StudioEntity, { singleton: true }, changes);
}
