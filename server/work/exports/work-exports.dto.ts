import { OmitType } from '@nestjs/swagger';
import { BugsQuery } from '../bugs/bug-inputs.dto';
import { TasksQuery } from '../tasks/task-inputs.dto';

const PAGING = ['offset', 'limit', 'page', 'pageSize'] as const;

export class TaskExportQuery extends OmitType(TasksQuery, PAGING) {}

export class BugExportQuery extends OmitType(BugsQuery, PAGING) {}
