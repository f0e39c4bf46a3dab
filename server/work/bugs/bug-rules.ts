import {
  canEditBug,
  hasResolvedToggle,
  type Resolution,
  resolutionAfter,
} from '../../contract/bugs';
import { fileIdOf, type MediaKind, storedUrlOf } from '../../contract/files';
import { isClient, type Viewer } from '../../contract/people';
import { PROJECT_MESSAGES, type ProjectScope } from '../../contract/projects';
import { assertInProject, projectsOfRecords } from '../../platform/database/references';
import type { Abridged } from '../../platform/database/rich-record-source';
import { sql } from '../../platform/database/sql';
import { conflict, forbidden } from '../../platform/errors/api-error';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { uniqueIds } from '../../platform/utils/collections';
import { descriptionFiles, type FileField } from '../../records/files/file-fields';
import { unlessClosed } from '../../records/registry/project-records';
import { assertWorkers } from '../projects/project-rules';
import type { CreateBug, UpdateBug } from './bug-inputs.dto';
import type { Bug } from './bug-views.dto';
import type { BugEntity } from './bug.entity';

type Changes = Partial<CreateBug>;

export interface BugReferences {
  features: Map<string, string>;
  goals: Map<string, string>;
  releaseItems: Map<string, string>;
}

export async function loadBugReferences(
  { manager }: Work,
  changes: Changes[],
): Promise<BugReferences> {
  return {
    features: await projectsOfRecords(
      manager,
      sql`features`,
      changes.map((each) => each.feature_id),
    ),
    goals: await projectsOfRecords(
      manager,
      sql`week_goals`,
      changes.map((each) => each.week_goal_id),
    ),
    releaseItems: await projectsOfRecords(
      manager,
      sql`release_items`,
      changes.map((each) => each.release_item_id),
    ),
  };
}

/** `changes` holds only values that differ from the bug's, or from a new one's defaults. */
export function assertBugChanges(
  actor: Viewer,
  project: ProjectScope,
  changes: Changes,
  { features, goals, releaseItems }: BugReferences,
): void {
  if (isClient(actor) && ('member_id' in changes || 'deadline' in changes)) {
    throw forbidden("A Client cannot change a bug's assignee or deadline");
  }
  if (isClient(actor) && 'release_item_id' in changes)
    throw forbidden('A Client cannot change what a release holds');
  assertWorkers(project, 'member_id', uniqueIds([changes.member_id]));
  assertInProject(features, project.id, 'feature_id', changes.feature_id);
  assertInProject(goals, project.id, 'week_goal_id', changes.week_goal_id);
  assertInProject(releaseItems, project.id, 'release_item_id', changes.release_item_id);
}

export function assertCanEditBug(actor: Viewer, project: ProjectScope, bug: Abridged<Bug>): void {
  if (!canEditBug(actor, project, bug)) {
    throw forbidden(
      isClient(actor)
        ? 'A Client can change only the bugs that they reported'
        : PROJECT_MESSAGES.outsider,
    );
  }
  unlessClosed(project);
}

/** A mark that still agrees with the `resolved_by` beside it was only sent back, not asked for. */
export function resolutionAsked(input: UpdateBug): Partial<Resolution> {
  const { status, is_resolved, resolved_by } = input;
  const isSentBack = resolved_by !== undefined && is_resolved === (resolved_by !== null);
  return isSentBack ? { status } : { status, is_resolved };
}

/** Nothing if the bug is already as asked. */
export function resolutionColumns(
  { actor, now }: Work,
  current: Resolution,
  asked: Partial<Resolution>,
): Partial<Pick<BugEntity, 'status' | 'resolved_by' | 'resolved_at'>> {
  const { status, is_resolved } = resolutionAfter(current, asked);
  if (status === current.status && is_resolved === current.is_resolved) return {};
  if (asked.status === 'RESOLVED' && !is_resolved && current.status !== 'RESOLVED') {
    throw conflict('A bug cannot become Resolved and be marked as not resolved', 'is_resolved');
  }
  if (is_resolved && !hasResolvedToggle(status)) {
    throw conflict('Only a bug on staging or production can be marked as resolved', 'is_resolved');
  }
  if (!is_resolved) return { status, resolved_by: null, resolved_at: null };
  return { status, resolved_by: actor.id, resolved_at: now };
}

export function withStoredUrls<Input extends Changes>(input: Input, publicUrl: string): Input {
  const stored = (url: string): string => storedUrlOf(url, publicUrl);
  return {
    ...input,
    record_link: input.record_link && stored(input.record_link),
    image_links: input.image_links?.map(stored),
    video_links: input.video_links?.map(stored),
  };
}

const MEDIA_FIELDS = [
  ['image_links', 'ANY_IMAGE'],
  ['video_links', 'VIDEO'],
] as const;

/** The files of the fields that are being set. Addresses elsewhere on the web are only links. */
export function bugFiles(id: string, changes: Changes): FileField[] {
  const owner = { kind: 'bug', id } as const;
  const fieldOf = (field: string, urls: string[], kind?: MediaKind): FileField => ({
    owner,
    field,
    files: urls.filter(fileIdOf).map((url) => ({ url, kind })),
  });
  return [
    ...descriptionFiles('bug', { ...changes, id }),
    ...MEDIA_FIELDS.flatMap(([field, kind]) =>
      changes[field] ? fieldOf(field, changes[field], kind) : [],
    ),
    ...(changes.record_link === undefined
      ? []
      : [fieldOf('record_link', [changes.record_link ?? ''])]),
  ];
}
