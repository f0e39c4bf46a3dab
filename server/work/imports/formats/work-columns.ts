/* eslint-disable weekline/no-bare-text -- other tools' and people's headers, which are only read */
import { IMPORT_FIELDS, IMPORT_HEADERS, type ImportField } from '../../../contract/imports';
import type { TableColumn } from '../../../platform/spreadsheets/header';

/** The likelier come first. */
const OTHER_HEADERS: Partial<Record<ImportField, string>> = {
  name: 'Title, Summary, Task name, Task title, Bug title, Card name, Task, Subject, Tên, Tiêu đề, Tên công việc, Công việc',
  description: 'Details, Notes, Note, Mô tả, Ghi chú',
  type: 'Issue type, Work type, Work item type, Kind, Loại',
  status: 'State, List name, List, Trạng thái',
  priority: 'Ưu tiên, Độ ưu tiên',
  assignees: 'Assignees, Assigned to, Owner, Members, Người thực hiện, Người phụ trách, Phụ trách',
  deadline: 'Deadline, Due, Due on, Hạn, Hạn chót, Ngày hết hạn',
  estimate:
    'Estimation, Estimate hour, Estimate hours, Estimated hours, Original estimate, Time estimate, Hours, Ước tính, Số giờ',
  goal: 'Week goal, Mục tiêu',
  labels: 'Labels, Tags, Nhãn',
  severity: 'Mức độ',
  feature: 'Component, Components, Tính năng',
  created_on: 'Created, Created at, Ngày tạo',
  completed_on: 'Completed at, Resolved, Resolved at, Resolution date, Ngày hoàn thành',
  code: 'Issue key, Work item key, Key, ID, Task ID, Mã',
  parent: 'Parent key, Parent id, Parent task, Parent issue',
  issue_id: 'Work item id',
};

/** Jira repeats a header for each value. */
const LISTS: ImportField[] = ['assignees', 'labels'];

export const WORK_TABLE = Object.fromEntries(
  IMPORT_FIELDS.map((field): [ImportField, TableColumn] => [
    field,
    {
      header: IMPORT_HEADERS[field],
      alsoCalled: OTHER_HEADERS[field]?.split(', '),
      isRequired: field === 'name',
      marksExport: field === 'weekline_id',
      ofSeveral: LISTS.includes(field) ? 'all' : 'first',
    },
  ]),
) as Record<ImportField, TableColumn>;
