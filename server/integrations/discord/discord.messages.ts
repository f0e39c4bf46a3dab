import { defineMessages } from '../../contract/messages';

/** Why a post failed. A project keeps the latest, for its leads. */
export const FAILURES = defineMessages('discord.failure', {
  detail: '{status}, code {code}',
  noChannel:
    "The channel or thread does not exist ({detail}). Check that the address's thread_id is a thread in the webhook's own channel",
  lockedThread:
    'The thread is locked or archived ({detail}). Open it again in Discord, or put another thread_id in the address',
  forum:
    "The webhook belongs to a forum channel, which takes messages only in a thread ({detail}). Add ?thread_id= and the ID of one of the forum's posts to the address, or use a text channel's webhook",
  down: 'Discord is down ({detail})',
  redirected: 'The address leads elsewhere ({detail})',
  gone: 'The webhook no longer exists ({detail})',
  unauthorised: 'Discord does not accept the address ({detail})',
  refused: 'Discord refused a message ({detail})',
  refusedWithoutNames:
    "{reason}, even without names. Check the channel's AutoMod rules, or use another channel's webhook",
  unreachable: 'Discord cannot be reached',
});
