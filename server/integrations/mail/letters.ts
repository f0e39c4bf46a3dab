import { SETTINGS_PATH, UNSUBSCRIBE_PATH } from '../../contract/pages';
import { INVITATION_DAYS, RESET_HOURS } from '../../contract/people';
import type { Letter } from '../../platform/mail/letter';
import type { Notification } from '../../records/notifications/notifications.dto';

export interface LinkDetails {
  url: string;
  studioName: string;
  actorName?: string | null;
}

export function invitationLetter({ url, studioName, actorName }: LinkDetails): Letter {
  const inviter = actorName ?? 'An admin';
  return {
    subject: `${inviter} invited you to ${studioName}`,
    opening: `${inviter} invited you to join ${studioName}. Choose a password to start using Weekline.`,
    action: { label: 'Accept the invitation', url },
    footnote: `The link works once, for ${INVITATION_DAYS} days.`,
  };
}

export function resetLetter({ url, studioName, actorName }: LinkDetails): Letter {
  return {
    subject: `Reset your password for ${studioName}`,
    opening: actorName
      ? `${actorName} made a link for you to reset your password for ${studioName}.`
      : `Someone asked to reset your password for ${studioName}.`,
    action: { label: 'Choose a new password', url },
    footnote: `The link works once, for ${RESET_HOURS} hours. If you did not ask for it, ignore this mail: your password stays as it is.`,
  };
}

export function notificationLetter(
  notification: Notification,
  publicUrl: string,
  unsubscribeToken: string,
): Letter {
  const { content, excerpt, url, extra_data } = notification;
  return {
    subject: extra_data.project ? `[${extra_data.project.name}] ${content}` : content,
    opening: content,
    quote: excerpt,
    action: { label: 'Open in Weekline', url: publicUrl + url },
    footnote: 'This is also under your bell.',
    footerLink: { label: 'Choose what is mailed to you', url: publicUrl + SETTINGS_PATH },
    unsubscribeUrl: `${publicUrl}${UNSUBSCRIBE_PATH}?token=${unsubscribeToken}`,
  };
}
