import { defineMessages, type Message, type Words } from '../../contract/messages';
import { nounOf } from '../../contract/record-kinds';
import { assertDefined } from '../../platform/utils/collections';
import type { KindRegistry } from '../registry/kind-registry';
import type { LogLine } from './activity.dto';

/** By the last word of an event's type. Any other event needs a line in its kind's `log`. */
const COMMON_LINES: Record<string, Line> = defineMessages('log', {
  created: '{actor} created the {noun} {record}',
  updated: '{actor} updated the {noun} {record}',
  deleted: '{actor} deleted the {noun} {record}',
  restored: '{actor} restored the {noun} {record}',
});

/** For a record that the reader may not know of, such as a colleague's payment request. */
const HIDDEN_LINES = defineMessages('log.hidden', {
  created: "{actor} created someone's {noun}",
  updated: "{actor} updated someone's {noun}",
  deleted: "{actor} deleted someone's {noun}",
  adjusted: "{actor} adjusted someone's {noun}",
  decided: "{actor} decided someone's {noun}",
  reopened: "{actor} reopened someone's {noun}",
  paid: "{actor} paid someone's {noun}",
});

type Line = (params: { noun: Words }) => Message;

/** A line stores only its event's type. Its words are chosen when it is read. */
export function messageOfLine(
  { action, entity_type }: Pick<LogLine, 'action' | 'entity_type'>,
  kinds: KindRegistry,
  isNameHidden: boolean,
): Message {
  const event = action.slice(action.indexOf('.') + 1);
  const params = { noun: nounOf(entity_type) };
  if (isNameHidden)
    return ((HIDDEN_LINES as Record<string, Line>)[event] ?? HIDDEN_LINES.updated)(params);
  const [own] = kinds.having('log').flatMap(([, { log }]) => log.lines?.[action] ?? []);
  return own ?? assertDefined(COMMON_LINES[event])(params);
}
