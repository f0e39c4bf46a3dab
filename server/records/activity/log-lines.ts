import { defineMessages, type Message } from '../../contract/messages';
import { nounOf } from '../../contract/record-kinds';
import type { KindRegistry } from '../registry/kind-registry';
import type { LogLine } from './activity.dto';

const LINES = defineMessages('log', {
  plain: '{actor} {verb} the {noun} {record}',
  hidden: "{actor} {verb} someone's {noun}",
});

/** A line stores only its event's type. Its words are chosen when it is read. */
export function messageOfLine(
  { action, entity_type }: Pick<LogLine, 'action' | 'entity_type'>,
  kinds: KindRegistry,
  isNameHidden: boolean,
): Message {
  const verb = action.slice(action.indexOf('.') + 1).replaceAll('_', ' ');
  const params = { verb, noun: nounOf(entity_type) };
  if (isNameHidden) return LINES.hidden(params);
  const [own] = kinds.having('log').flatMap(([, { log }]) => log.lines?.[action] ?? []);
  return own ?? LINES.plain(params);
}
