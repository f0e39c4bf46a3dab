import { isLocaleTag } from '../../contract/locale';
import { defineMessages } from '../../contract/messages';
import { refreshOf, STREAMS } from '../../contract/realtime';
import { update } from '../../platform/database/writes';
import { invalid } from '../../platform/errors/api-error';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { plainOf } from '../../platform/utils/collections';
import { MemberEntity } from './member.entity';
import type { UpdateLocale } from './profile.dto';

const { notTag } = defineMessages('locale', {
  notTag: 'Browser locale must be a tag such as en-US',
});

/** A preference, so it is neither logged nor told to colleagues. */
export async function updateLocale(tx: Transaction, input: UpdateLocale): Promise<void> {
  if (input.browser_locale && !isLocaleTag(input.browser_locale))
    throw invalid('browser_locale', notTag);
  const changes = plainOf(input);
  if (Object.keys(changes).length === 0) return;
  await update(tx, MemberEntity, { id: tx.actor.id }, changes);
  tx.push({ streams: [STREAMS.member(tx.actor.id)], change: refreshOf('locale') });
}
