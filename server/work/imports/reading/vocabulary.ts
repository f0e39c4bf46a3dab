/* eslint-disable weekline/no-bare-text -- other tools' and people's words, which are only read */
import { BUG_SEVERITY_LABELS, BUG_STATUS_LABELS, type BugSeverity } from '../../../contract/bugs';
import { type ImportType, WORK_KIND_LABELS } from '../../../contract/imports';
import { msg, type Words } from '../../../contract/messages';
import { type Priority, PRIORITY_LABELS } from '../../../contract/priority';
import {
  TASK_LABEL_NAMES,
  TASK_STATUS_LABELS,
  type TaskLabel,
  type TaskStatus,
} from '../../../contract/tasks';
import { essenceOf } from '../../../platform/spreadsheets/header';
import { labelReaderOf } from '../../../platform/spreadsheets/labels';

/** Stands for the status of a Trello card that is ticked, whichever list it is in. */
export const MARKED_COMPLETE = msg('Marked complete');

/** Knows each value by its own spelling too. Case, accents, punctuation and emoji never matter. */
function glossary<Value extends string>(
  labels: Partial<Record<Value, Words>>[],
  synonyms: Record<Value, string>,
): (written: string) => Value | undefined {
  const values = new Map(
    Object.entries<string>(synonyms).flatMap(([value, words]) =>
      [value, ...words.split(', ')].map((word) => [essenceOf(word), value as Value] as const),
    ),
  );
  const labelled = labelReaderOf(labels, essenceOf);
  return (written) => values.get(essenceOf(written)) ?? labelled(written);
}

const { task, subtask, bug } = WORK_KIND_LABELS;
const { RESOLVED, ...OPEN_BUG_LABELS } = BUG_STATUS_LABELS;

export const taskLabelNamed = labelReaderOf<TaskLabel>([TASK_LABEL_NAMES], (text) =>
  text.toLowerCase(),
);

export const typeNamed = glossary<ImportType>([{ TASK: task, BUG: bug }, { TASK: subtask }], {
  TASK: 'Story, User story, Epic, Sub-task, Feature, New feature, Improvement, Chore, Công việc',
  BUG: 'Bugs, Defect, Lỗi',
});

export const statusNamed = glossary<TaskStatus>(
  [TASK_STATUS_LABELS, OPEN_BUG_LABELS, { COMPLETED: RESOLVED }, { COMPLETED: MARKED_COMPLETE }],
  {
    BACKLOG: 'Product backlog, Icebox, Ideas, Later, Someday, Triage, Tồn đọng',
    TO_DO:
      'Open, New, Reopened, Not started, Ready, Planned, Next, Up next, Selected for development, Sprint backlog, Things to do, Cần làm, Chưa làm, Chưa bắt đầu, Mới',
    IN_PROGRESS: 'Doing, Started, Active, WIP, In development, Đang làm, Đang thực hiện',
    IN_REVIEW: 'Review, Code review',
    CANCELLED: "Canceled, Won't do, Won't fix, Duplicate, Đã hủy",
    STAGING: 'RTT on staging, On staging, Testing, In testing, QA, In QA, Ready for QA, Kiểm thử',
    PRODUCTION: 'RTT on production, On production, In production',
    PENDING: 'Blocked, On hold, Waiting, Paused, Tạm dừng, Đang chờ',
    COMPLETED:
      'Done, Complete, Closed, Resolved, Fixed, Finished, Shipped, Xong, Đã xong, Hoàn thành, Đã hoàn thành',
  },
);

export const priorityNamed = glossary<Priority>([PRIORITY_LABELS], {
  '40URGENT': 'Urgent, Highest, Blocker, Critical, Khẩn cấp',
  '30HIGH': 'High, High priority, Major, Cao',
  '20MEDIUM': 'Medium, Medium priority, Normal, No priority, None, Trung bình, Bình thường',
  '10LOW': 'Low, Low priority, Lowest, Minor, Trivial, Thấp',
});

export const severityNamed = glossary<BugSeverity>([BUG_SEVERITY_LABELS], {
  TRIVIAL: 'Cosmetic, Lowest',
  MINOR: 'Low, Medium, Normal, Nhẹ',
  MAJOR: 'High, Nặng',
  CRITICAL: 'Blocker, Highest, Nghiêm trọng',
});
