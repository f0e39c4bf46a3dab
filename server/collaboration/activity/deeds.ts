import { LOGGED_KINDS } from '../../contract/activity';
import type { EventType } from '../../contract/events';
import type { LogLine } from './activity.dto';

/** For the events that do not read as their last word, then their kind, then their record's name. */
const DEEDS: Partial<Record<EventType, string>> = {
  'studio.set_up': 'set up the studio as',
  'studio.updated': 'changed the settings of',
  'studio.sending_resumed': 'resumed mail and Discord posts in',
  'member.invited': 'invited',
  'member.reinvited': 'renewed the invitation of',
  'member.updated': 'updated the profile of',
  'member.access_changed': 'changed the access of',
  'member.deactivated': 'deactivated',
  'member.reactivated': 'reactivated',
  'member.offboarded': 'offboarded',
  'member.employment_changed': 'changed the employment of',
  'member.reset_requested': 'was asked to mail a reset link to',
  'member.reset_link_made': 'made a password reset link for',
  'project.discord_stopped': 'stopped posting to Discord for',
  'task.converted': 'made a bug of the task',
  'bug.converted': 'made a task of the bug',
  'deliverable.submitted': 'handed in the deliverable',
  'deliverable.unshared': 'stopped sharing the deliverable',
  'deliverable.changes_requested': 'asked for changes to the deliverable',
  'document.reverted': 'restored a version of the document',
  'kpi.logged': 'logged a value for the KPI',
  'kpi.log_corrected': 'corrected a value of the KPI',
  'kpi.log_deleted': 'deleted a value of the KPI',
  'management_goal.logged': 'logged progress on the goal',
  'management_goal.log_edited': 'edited a log of the goal',
  'management_goal.log_deleted': 'deleted a log of the goal',
  'comment.created': 'commented on',
  'comment.updated': 'edited a comment on',
  'comment.deleted': 'deleted a comment on',
  'time_request.created': 'sent',
  'time_request.updated': 'changed',
  'time_request.decided': 'decided',
  'time_request.deleted': 'deleted',
  'allowance.adjusted': 'adjusted an allowance to',
  'plan.allocated': 'set the hours of',
  'plan.copied': "copied last week's hours into",
  'plan.budgeted': 'set the time budget of',
  'plan.extended': 'extended the project by',
  'plan.shortened': 'deleted the extended week',
  'feedback.given': 'gave feedback on',
  'points.adjusted': 'adjusted a score by',
  'points.confirmed': 'confirmed',
  'points.declined': 'declined',
  'points.taken_back': 'took back the confirmation of',
  'sheet.exported': 'exported',
  'sheet.imported': 'imported',
};

/** What people do to their own account. */
const OWN_DEEDS: Partial<Record<EventType, string>> = {
  'member.joined': 'joined',
  'member.signed_in': 'signed in',
  'member.signed_out': 'signed out',
  'member.sessions_ended': 'signed out elsewhere',
  'member.password_reset': 'reset their password',
  'member.password_changed': 'changed their password',
  'member.api_token_created': 'made an API token',
  'member.api_token_revoked': 'revoked an API token',
  'member.feed_created': 'made a calendar feed',
  'member.feed_renewed': 'renewed the address of a calendar feed',
  'member.feed_revoked': 'revoked a calendar feed',
};

export function deedOf(
  { action, entity_type, entity_name }: Pick<LogLine, 'action' | 'entity_type' | 'entity_name'>,
  isNameHidden: boolean,
): Pick<LogLine, 'deed' | 'entity_name'> {
  const verb = action.slice(action.indexOf('.') + 1).replaceAll('_', ' ');
  const noun = LOGGED_KINDS[entity_type];
  if (isNameHidden) return { deed: `${verb} someone's ${noun}`, entity_name: '' };
  const ownDeed = OWN_DEEDS[action];
  if (ownDeed) return { deed: ownDeed, entity_name: '' };
  return { deed: DEEDS[action] ?? `${verb} the ${noun}`, entity_name };
}
