import { ENGLISH, type Locale } from '../../contract/locale';
import { t } from '../../contract/message-text';
import { msg } from '../../contract/messages';
import { SETTINGS_PATH, UNSUBSCRIBE_PATH } from '../../contract/pages';
import { INVITATION_DAYS, RESET_HOURS } from '../../contract/people';
import { inLocale } from '../../platform/locale/in-locale';
import type { Letter } from '../../platform/mail/letter';
import type { Notification } from '../../records/notifications/notifications.dto';

export interface LinkDetails {
  url: string;
  studioName: string;
  actorName?: string | null;
}

const letterIn = (locale: Locale, write: () => Omit<Letter, 'language'>): Letter => ({
  language: locale.language,
  ...inLocale(locale, write),
});

/** Its reader has never opened Weekline, so nobody knows that they read the studio's language. */
export function invitationLetter(
  locale: Locale,
  { url, studioName: studio, actorName }: LinkDetails,
): Letter {
  const inviter = actorName ?? msg('An admin');
  const write = (): Omit<Letter, 'language'> => ({
    subject: t('{inviter} invited you to {studio}', { inviter, studio }),
    opening: t(
      '{inviter} invited you to join {studio}. Choose a password to start using Weekline.',
      { inviter, studio },
    ),
    action: { label: t('Accept the invitation'), url },
    footnote: t('The link works once, for {days} days.', { days: INVITATION_DAYS }),
  });
  const letter = letterIn(locale, write);
  return locale.language === 'en' ? letter : { ...letter, translation: letterIn(ENGLISH, write) };
}

export const resetLetter = (
  locale: Locale,
  { url, studioName: studio, actorName: name }: LinkDetails,
): Letter =>
  letterIn(locale, () => ({
    subject: t('Reset your password for {studio}', { studio }),
    opening: name
      ? t('{name} made a link for you to reset your password for {studio}.', { name, studio })
      : t('Someone asked to reset your password for {studio}.', { studio }),
    action: { label: t('Choose a new password'), url },
    footnote: t(
      'The link works once, for {hours} hours. If you did not ask for it, ignore this mail: your password stays as it is.',
      { hours: RESET_HOURS },
    ),
  }));

export function notificationLetter(
  locale: Locale,
  { content, excerpt, url, extra_data }: Notification,
  publicUrl: string,
  unsubscribeToken: string,
): Letter {
  const unsubscribeUrl = `${publicUrl}${UNSUBSCRIBE_PATH}?token=${unsubscribeToken}`;
  return letterIn(locale, () => ({
    subject: extra_data.project ? `[${extra_data.project.name}] ${content}` : content,
    opening: content,
    quote: excerpt,
    action: { label: t('Open in Weekline'), url: publicUrl + url },
    footnote: t('This is also under your bell.'),
    footerLinks: [
      { label: t('Choose what is mailed to you'), url: publicUrl + SETTINGS_PATH },
      { label: t('Unsubscribe'), url: unsubscribeUrl },
    ],
    unsubscribeUrl,
  }));
}
