import { ENGLISH } from '../../contract/locale';
import { verbOf } from '../../contract/message-text';
import { type Message, phrasesByCode } from '../../contract/messages';
import { inLocale } from '../../platform/locale/in-locale';
import { NOTICES } from '../../platform/unit-of-work/notice';

const STORED_CODE = NOTICES.stored({ verb: '' }).code;

/** Filled when it is first needed, by when every domain has defined its notices. */
let noticesByVerb: Map<string, Message> | undefined;

/** The only parameter that a fixed verb of 0.1.0 had was a decision. */
const allNotices = (): Message[] =>
  [...phrasesByCode().keys()]
    .filter((code) => code.startsWith('notice.') && code !== STORED_CODE)
    .flatMap((code) => ['APPROVED', 'REJECTED'].map((status) => ({ code, params: { status } })));

/** 0.1.0 stored an English verb. Where a notice says exactly that, it takes its place. */
export function translatable(message: Message): Message {
  if (message.code !== STORED_CODE) return message;
  noticesByVerb ??= inLocale(
    ENGLISH,
    () => new Map(allNotices().map((notice) => [verbOf(notice), notice])),
  );
  return noticesByVerb.get(message.params?.verb as string) ?? message;
}
