import { t } from '@contract/message-text';
import type { Schemas } from './api/types';

/** The start of a sentence, or nothing while mail goes out. */
export function whyNoMail({
  mail_enabled,
  sending_paused,
}: Schemas['MailStatus']): string | undefined {
  if (!mail_enabled) return t('Mail is off');
  return sending_paused ? t('Mail is paused') : undefined;
}
