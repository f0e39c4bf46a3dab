import { textOf } from '../../contract/message-text';
import { asDay, asList, defineMessages, type Words } from '../../contract/messages';
import { projectPath, recordPath, releasePath } from '../../contract/pages';
import type { EventType } from '../../contract/record-kinds';
import { RELEASE_STATUS_LABELS } from '../../contract/releases';
import { changedValuesOf, type StoredEvent } from '../../platform/unit-of-work/domain-event';
import { assertDefined, groupBy } from '../../platform/utils/collections';
import type { Release } from '../../work/releases/releases.dto';

/** Nobody knows who reads the channel, so it names no person and quotes no text. */
export interface Post {
  project_id: string;
  /** Always Weekline's own words. */
  headline: string;
  /** The record's code and name. */
  title: string | null;
  /** The page to link to. */
  path: string;
}

/** A commit with more events of one kind than this, such as a bulk edit, is posted as a count. */
const MOST_POSTED_SINGLY = 5;

const TEXTS = defineMessages('discord.post', {
  blockerCreated: 'New blocker',
  bugFiled: 'Critical bug filed',
  bugRaised: 'Bug raised to critical',
  releaseCreated: 'Release planned',
  releaseConfirmed: 'Release confirmed',
  releaseSentBack: 'Release sent back',
  releaseDeleted: 'Release deleted',
  releaseChanged: 'Release changed',
  releaseEdited: 'Release {changes}',
  renamed: 'renamed',
  moved: 'moved to {status}',
  due: 'now due {day}',
  undated: 'no longer has a target date',
  blockers: '{count} new blockers',
  bugs: '{count} new critical bugs',
  releases: '{count} release changes',
});

const TOPICS = {
  blocker: { tab: 'blockers', many: TEXTS.blockers },
  bug: { tab: 'bugs', many: TEXTS.bugs },
  release: { tab: 'releases', many: TEXTS.releases },
};
type Topic = keyof typeof TOPICS;

function headlineOfEdit(event: StoredEvent): Words {
  const { status, target_date, name } = changedValuesOf(event).after as Partial<Release>;
  const changes = [
    name && TEXTS.renamed,
    status && TEXTS.moved({ status: RELEASE_STATUS_LABELS[status] }),
    target_date && TEXTS.due({ day: asDay(target_date) }),
    target_date === null && TEXTS.undated,
  ].flatMap((change) => change || []);
  if (changes.length === 0) return TEXTS.releaseChanged;
  return TEXTS.releaseEdited({ changes: asList(changes, ', ') });
}

/** Each domain decides which of these events are posted, by sending them to this consumer. */
const HEADLINES: Partial<Record<EventType, (event: StoredEvent) => Words>> = {
  'blocker.created': () => TEXTS.blockerCreated,
  'bug.created': () => TEXTS.bugFiled,
  'task.converted': () => TEXTS.bugFiled,
  'bug.updated': () => TEXTS.bugRaised,
  'release.created': () => TEXTS.releaseCreated,
  'release.updated': headlineOfEdit,
  'release.confirmed': () => TEXTS.releaseConfirmed,
  'release.sent_back': () => TEXTS.releaseSentBack,
  'release.deleted': () => TEXTS.releaseDeleted,
};

function pathOf({ type, subject }: StoredEvent, project_id: string): string {
  const topic = subject.kind as Topic;
  if (topic !== 'release') return recordPath(topic, { id: subject.id, project_id });
  return type === 'release.deleted' ? projectPath(project_id, 'releases') : releasePath(subject.id);
}

function postOf(event: StoredEvent): Post {
  const { prefix_code } = event.subject;
  const name = textOf(event.subject.name);
  const project_id = assertDefined(event.subject.project_id);
  return {
    project_id,
    headline: textOf(assertDefined(HEADLINES[event.type])(event)),
    title: prefix_code ? `${prefix_code} ${name}` : name,
    path: pathOf(event, project_id),
  };
}

function countOf(events: StoredEvent[]): Post {
  const { subject } = assertDefined(events[0]);
  const { tab, many } = TOPICS[subject.kind as Topic];
  const project_id = assertDefined(subject.project_id);
  const headline = textOf(many({ count: events.length }));
  return { project_id, headline, title: null, path: projectPath(project_id, tab) };
}

/** For the events of one commit, in the active locale. */
export function postsOf(events: StoredEvent[]): Post[] {
  const postable = events.filter(({ type }) => type in HEADLINES);
  const groups = groupBy(postable, ({ subject }) => `${subject.project_id} ${subject.kind}`);
  return [...groups.values()].flatMap((alike) =>
    alike.length > MOST_POSTED_SINGLY ? [countOf(alike)] : alike.map(postOf),
  );
}
