import type { Day } from './dates';
import { defineMessages, type Message } from './messages';
import { isClient, type Viewer } from './people';
import { canManageProject, canSeeProject, type ProjectPeople } from './projects';
import type { Sort } from './sorting';

export const RELEASE_STATUSES = [
  'TO_DO',
  'DEVELOPING',
  'CLIENT_CONFIRMING',
  'CLIENT_CONFIRMED',
] as const;
export type ReleaseStatus = (typeof RELEASE_STATUSES)[number];

/** The team moves freely between these. */
export const OPEN_RELEASE_STATUSES: ReleaseStatus[] = ['TO_DO', 'DEVELOPING', 'CLIENT_CONFIRMING'];

export const RELEASE_STATUS_LABELS: Record<ReleaseStatus, Message> = defineMessages(
  'releaseStatus',
  {
    TO_DO: 'To do',
    DEVELOPING: 'Developing',
    CLIENT_CONFIRMING: 'Client confirming',
    CLIENT_CONFIRMED: 'Client confirmed',
  },
);

export const RELEASE_SORTS = ['target_date', 'created_at', 'updated_at'] as const;
export type ReleaseSort = (typeof RELEASE_SORTS)[number];

export const NEXT_RELEASES_FIRST: Sort<ReleaseSort> = { field: 'target_date', direction: 'ASC' };

/** Where a release without a target date sorts. */
export const NO_TARGET_DATE = '9999-12-31';

export const RELEASE_MESSAGES = defineMessages('release', {
  nameRequired: 'Name is required',
  contentRequired: 'Content is required',
  reasonRequired: 'Say why it goes back',
  confirmed: 'This release is confirmed. Reopen it to change what it holds.',
  editedByClient: 'A Client can only confirm a release, or send it back',
  notConfirmer: "Only the project's clients confirm a release, or its leads if it has none",
  createdConfirmed: 'A new release cannot be confirmed yet',
  notDecision: 'Status must be CLIENT_CONFIRMED or DEVELOPING',
  notWaiting: 'This release is marked "{status}", and waits for no confirmation',
});

export const isConfirmed = ({ status }: { status: ReleaseStatus }): boolean =>
  status === 'CLIENT_CONFIRMED';

/** In a project without clients, its leads stand in for them. */
export function canConfirmRelease(
  viewer: Viewer,
  project: ProjectPeople & { has_client: boolean },
): boolean {
  if (isClient(viewer)) return canSeeProject(viewer, project);
  return !project.has_client && canManageProject(viewer, project);
}

export function isReleaseLate(
  release: { status: ReleaseStatus; target_date: Day | null },
  today: Day,
): boolean {
  return !isConfirmed(release) && release.target_date !== null && release.target_date < today;
}
