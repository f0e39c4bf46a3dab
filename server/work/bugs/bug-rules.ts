import {
  BUG_MESSAGES,
  hasResolvedToggle,
  type Resolution,
  resolutionAfter,
} from '../../contract/bugs';
import { fileIdOf, type MediaKind, storedUrlOf } from '../../contract/files';
import type { Viewer } from '../../contract/people';
import type { ProjectScope } from '../../contract/projects';
import { conflict } from '../../platform/errors/api-error';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { uniqueIds } from '../../platform/utils/collections';
import { descriptionFiles, type FileField } from '../../records/files/file-fields';
import { FeatureEntity } from '../features/feature.entity';
import { assertInProject, projectsOfRecords } from '../projects/project-references';
import { assertContributors } from '../projects/project-rules';
import { ReleaseItemEntity } from '../releases/release.entity';
import { WeekGoalEntity } from '../week-goals/week-goal.entity';
import type { CreateBug, UpdateBug } from './bug-inputs.dto';
import type { BugEntity } from './bug.entity';
import { assertCanSetBugFields } from './bug.policy';

type Changes = Partial<CreateBug>;

export interface BugReferences {
  features: Map<string, string>;
  goals: Map<string, string>;
  releaseItems: Map<string, string>;
}

export async function loadBugReferences(
  tx: Transaction,
  changes: Changes[],
): Promise<BugReferences> {
  const idsIn = (field: keyof Changes & `${string}_id`): (string | null | undefined)[] =>
    changes.map((each) => each[field]);
  return {
    features: await projectsOfRecords(tx, FeatureEntity, idsIn('feature_id')),
    goals: await projectsOfRecords(tx, WeekGoalEntity, idsIn('week_goal_id')),
    releaseItems: await projectsOfRecords(tx, ReleaseItemEntity, idsIn('release_item_id')),
  };
}

/** `changes` holds only values that differ from the bug's, or from a new one's defaults. */
export function assertBugChanges(
  actor: Viewer,
  project: ProjectScope,
  changes: Changes,
  { features, goals, releaseItems }: BugReferences,
): void {
  assertCanSetBugFields(actor, project, changes);
  assertContributors(project, 'member_id', uniqueIds([changes.member_id]));
  assertInProject(features, project.id, 'feature_id', changes.feature_id);
  assertInProject(goals, project.id, 'week_goal_id', changes.week_goal_id);
  assertInProject(releaseItems, project.id, 'release_item_id', changes.release_item_id);
}

/** In a whole bug that is sent back, an `is_resolved` that agrees with `resolved_by` was not changed. */
export function resolutionAsked(input: UpdateBug): Partial<Resolution> {
  const { status, is_resolved, resolved_by } = input;
  const isSentBack = resolved_by !== undefined && is_resolved === (resolved_by !== null);
  return isSentBack ? { status } : { status, is_resolved };
}

/** Nothing if the bug is already as asked. */
export function resolutionColumns(
  { actor, now }: Transaction,
  current: Resolution,
  asked: Partial<Resolution>,
): Partial<Pick<BugEntity, 'status' | 'resolved_by' | 'resolved_at'>> {
  const { status, is_resolved } = resolutionAfter(current, asked);
  if (status === current.status && is_resolved === current.is_resolved) return {};
  if (asked.status === 'RESOLVED' && !is_resolved && current.status !== 'RESOLVED') {
    throw conflict(BUG_MESSAGES.resolutionMismatch, 'is_resolved');
  }
  if (is_resolved && !hasResolvedToggle(status)) {
    throw conflict(BUG_MESSAGES.notDeployed, 'is_resolved');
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
