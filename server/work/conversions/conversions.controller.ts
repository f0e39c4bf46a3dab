import { Body, Controller, Param, Post } from '@nestjs/common';
import { anyoneSignedIn } from '../../contract/people';
import { Allow } from '../../platform/access/allow';
import { QueuedByProject } from '../../platform/access/write-target';
import { RecordParam } from '../../platform/http/common.dto';
import { type One, one, Returns } from '../../platform/http/responses';
import { type Write, Writes } from '../../platform/unit-of-work/writes.decorator';
import { Bug } from '../bugs/bug-views.dto';
import { Task } from '../tasks/task-views.dto';
import { BugToTask, TaskToBug } from './conversions.dto';
import { ConversionsService } from './conversions.service';

@Controller('v1')
@QueuedByProject()
export class ConversionsController {
  constructor(private readonly service: ConversionsService) {}

  @Post('week-goal-tasks/:id/convert-to-bug')
  @Allow(anyoneSignedIn)
  @Returns(Bug, 'Turn a task into a bug with the same id and code')
  toBug(
    @Writes() write: Write,
    @Param() { id }: RecordParam,
    @Body() input: TaskToBug,
  ): Promise<One<Bug>> {
    return one(write((tx) => this.service.taskToBug(tx, id, input)));
  }

  @Post('bugs/:id/convert-to-task')
  @Allow(anyoneSignedIn)
  @Returns(Task, 'Turn a bug into a task with the same id and code')
  toTask(
    @Writes() write: Write,
    @Param() { id }: RecordParam,
    @Body() input: BugToTask,
  ): Promise<One<Task>> {
    return one(write((tx) => this.service.bugToTask(tx, id, input)));
  }
}
