import type { BugSeverity } from '../../../contract/bugs';
import type { ImportType } from '../../../contract/imports';
import type { Priority } from '../../../contract/priority';
import type { TaskStatus } from '../../../contract/tasks';
import { essenceOf } from '../../../platform/spreadsheets/header';

/** Stands for the status of a Trello card that is ticked, whichever list it is in. */
export const MARKED_COMPLETE = 'Marked complete';

/** Knows each value by its own spelling too. Case, accents, punctuation and emoji never matter. */
function glossary<Value extends string>(
  wordsFor: Record<Value, string>,
): (written: string) => Value | undefined {
  const values = new Map(
    Object.entries<string>(wordsFor).flatMap(([value, words]) =>
      [value, ...words.split(', ')].map((word) => [essenceOf(word), value as Value] as const),
    ),
  );
  return (written) => values.get(essenceOf(written));
}

export const typeNamed = glossary<ImportType>({
  TASK: 'Story, User story, Epic, Sub-task, Feature, New feature, Improvement, Chore, Công việc',
  BUG: 'Bugs, Defect, Lỗi',
});

export const statusNamed = glossary<TaskStatus>({
  BACKLOG: 'Product backlog, Icebox, Ideas, Later, Someday, Triage, Tồn đọng',
  TO_DO:
    'Open, New, Reopened, Not started, Ready, Planned, Next, Up next, Selected for development, Sprint backlog, Things to do, Cần làm, Chưa làm, Chưa bắt đầu, Mới',
  IN_PROGRESS:
    'Doing, Started, Active, WIP, In development, Review, In review, Code review, Đang làm, Đang thực hiện',
  STAGING: 'RTT on staging, On staging, Testing, In testing, QA, In QA, Ready for QA, Kiểm thử',
  PRODUCTION: 'RTT on production, On production, In production',
  PENDING: 'Blocked, On hold, Waiting, Paused, Tạm dừng, Đang chờ',
  COMPLETED: `Done, Complete, Closed, Resolved, Fixed, Finished, Shipped, ${MARKED_COMPLETE}, Xong, Đã xong, Hoàn thành, Đã hoàn thành`,
});

export const priorityNamed = glossary<Priority>({
  '40URGENT': 'Urgent, Highest, Blocker, Critical, Khẩn cấp',
  '30HIGH': 'High, High priority, Major, Cao',
  '20MEDIUM': 'Medium, Medium priority, Normal, No priority, None, Trung bình, Bình thường',
  '10LOW': 'Low, Low priority, Lowest, Minor, Trivial, Thấp',
});

export const severityNamed = glossary<BugSeverity>({
  TRIVIAL: 'Cosmetic, Lowest',
  MINOR: 'Low, Medium, Normal, Nhẹ',
  MAJOR: 'High, Nặng',
  CRITICAL: 'Blocker, Highest, Nghiêm trọng',
});
