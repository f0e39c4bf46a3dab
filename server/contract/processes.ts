import { type Day, mondayOf, shiftDay, shiftWeek, weekOrder } from './dates';
import { textOf } from './message-text';
import { asList, asWeekday, defineMessages, type Message, type Words } from './messages';
import { isStaff, type Viewer } from './people';
import {
  canManageProject,
  canWorkInProject,
  overseesAllProjects,
  type ProjectPeople,
} from './projects';
import type { Frequency } from './recurrence';

/** A process's month is four weeks, so that it keeps its weekday. */
const WEEKS_IN: Record<Frequency, number> = { WEEKLY: 1, MONTHLY: 4 };

export interface ProcessSchedule {
  frequency: Frequency;
  interval: number;
  /** 0 is Sunday. */
  day_of_week: number;
}

export const SCHEDULE_FIELDS = ['frequency', 'interval', 'day_of_week'] as const;

type Timing = Record<keyof ProcessSchedule | 'is_running', unknown>;

/** Whether the next run has to be worked out anew. */
export const isRescheduled = (before: Timing, after: Timing): boolean =>
  before.is_running !== after.is_running ||
  SCHEDULE_FIELDS.some((field) => before[field] !== after[field]);

export const DEFAULT_SCHEDULE: ProcessSchedule = {
  frequency: 'WEEKLY',
  interval: 1,
  day_of_week: 1,
};

export const PROCESS_MESSAGES = defineMessages('process', {
  interval: 'Interval must be a whole number, 1 or more',
  hours: 'Working hours must be a number, 0 or more',
  notManager: "Only a process's owner and its project's leads can change it",
  listedTwice: 'Someone is listed twice',
  projectNotRunning: 'Processes run only in projects that are To do or In progress',
  nobodyActive: 'None of its participants is active in the project',
  alreadyRan: '{name} has already run today',
  needsName: 'A process needs a name to run',
  needsProject: 'A process needs a project to run',
  needsParticipant: 'A process needs a participant to run',
});

export const weeksBetweenRuns = ({ frequency, interval }: ProcessSchedule): number =>
  WEEKS_IN[frequency] * interval;

/** The latest date up to `today` among `date` and those at whole intervals after it. */
export function latestRunDate(schedule: ProcessSchedule, date: Day, today: Day): Day {
  const step = weeksBetweenRuns(schedule);
  const latest = shiftWeek(date, Math.floor((weekOrder(date, today) - 1) / step) * step);
  return latest <= today ? latest : shiftWeek(latest, -step);
}

/** For a process that starts or changes its schedule. It keeps its rhythm, and makes up nothing missed. */
export function nextRunDate(schedule: ProcessSchedule, previous: Day | null, today: Day): Day {
  const runDayIn = (day: Day): Day => shiftDay(mondayOf(day), (schedule.day_of_week + 6) % 7);
  if (!previous) return runDayIn(today) > today ? runDayIn(today) : shiftWeek(runDayIn(today), 1);

  const step = weeksBetweenRuns(schedule);
  const next = shiftWeek(runDayIn(previous), step);
  if (next >= today) return next;
  const latest = latestRunDate(schedule, next, today);
  return latest === today ? today : shiftWeek(latest, step);
}

const NAMES = defineMessages('process.name', {
  unnamed: 'Unnamed process',
  schedule: '{weeks, plural, =1 {Every {weekday}} other {Every # weeks, on {weekday}}}',
  hours: '{hours}h',
});

export const wordsOfSchedule = (schedule: ProcessSchedule): Words =>
  NAMES.schedule({ weeks: weeksBetweenRuns(schedule), weekday: asWeekday(schedule.day_of_week) });

export const scheduleInWords = (schedule: ProcessSchedule): string =>
  textOf(wordsOfSchedule(schedule));

interface Participant {
  member_name: string;
  working_hours: number | null;
  deliver_label: string | null;
}

export function wordsOfParticipant(participant: Participant): Words {
  const { member_name, working_hours: hours, deliver_label } = participant;
  const parts = [member_name, hours ? NAMES.hours({ hours }) : null, deliver_label];
  return asList(
    parts.flatMap((part) => part || []),
    ' · ',
  );
}

export const participantInWords = (participant: Participant): string =>
  textOf(wordsOfParticipant(participant));

interface ProcessDraft {
  name: string;
  project_id: string | null;
  participants: readonly unknown[];
}

/** What keeps a process from running, by field. */
export function whatIsMissing({
  name,
  project_id,
  participants,
}: ProcessDraft): Partial<Record<keyof ProcessDraft, Message>> {
  return {
    ...(!name.trim() && { name: PROCESS_MESSAGES.needsName }),
    ...(!project_id && { project_id: PROCESS_MESSAGES.needsProject }),
    ...(participants.length === 0 && { participants: PROCESS_MESSAGES.needsParticipant }),
  };
}

export function canManageProcess(
  viewer: Viewer,
  { owner_id }: { owner_id: string },
  project: ProjectPeople | undefined,
): boolean {
  const isOwn = isStaff(viewer) && owner_id === viewer.id;
  if (!project) return isOwn || overseesAllProjects(viewer);
  return canManageProject(viewer, project) || (isOwn && canWorkInProject(viewer, project));
}

export const UNNAMED_PROCESS = NAMES.unnamed;
