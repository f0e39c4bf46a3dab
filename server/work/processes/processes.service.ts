import { Injectable } from '@nestjs/common';
import type { Day } from '../../contract/dates';
import { msg } from '../../contract/messages';
import {
  canManageProcess,
  DEFAULT_SCHEDULE,
  isRescheduled,
  nextRunDate,
  PROCESS_MESSAGES,
  type ProcessSchedule,
  SCHEDULE_FIELDS,
  weeksBetweenRuns,
  whatIsMissing,
} from '../../contract/processes';
import type { ProjectScope } from '../../contract/projects';
import { assertActiveNonClients } from '../../people/members/active-members';
import { Clock } from '../../platform/clock/clock';
import { authorStamp } from '../../platform/database/record.entity';
import { softDelete, updateRecord } from '../../platform/database/rows';
import { insertOne } from '../../platform/database/writes';
import { forbidden, invalid, notFound } from '../../platform/errors/api-error';
import { assertExpected } from '../../platform/http/expected';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import {
  changedFields,
  definedIn,
  missingFrom,
  omit,
  pick,
  uniqueIds,
} from '../../platform/utils/collections';
import { unlessClosed } from '../../records/registry/project-records';
import { ProjectAccess } from '../projects/project-access';
import { assertContributors } from '../projects/project-rules';
import { lockProcess, storeParticipants, unconfirmOwnPart } from './process-rows';
import { ProcessEntity } from './process.entity';
import { processEvent } from './process.events';
import { processVisibleTo } from './process.policy';
import { PROCESSES } from './process.presenter';
import type { CreateProcess, ParticipantInput, Process, UpdateProcess } from './processes.dto';

interface Settings extends ProcessSchedule {
  name: string;
  project_id: string | null;
  participants: Required<ParticipantInput>[];
  is_running: boolean;
}

const BLANK: Settings = {
  ...DEFAULT_SCHEDULE,
  name: '',
  project_id: null,
  participants: [],
  is_running: false,
};

function settingsAfter(current: Settings, input: CreateProcess): Settings {
  const { name, participants, ...rest } = { ...current, ...definedIn({ ...input }) };
  return {
    ...pick(rest, [...SCHEDULE_FIELDS, 'project_id', 'is_running']),
    name: name ?? '',
    participants: participants.map(({ member_id, working_hours = null, deliver_label = null }) => ({
      member_id,
      working_hours,
      deliver_label,
    })),
  };
}

const columnsIn = (settings: Settings): Omit<Settings, 'participants' | 'is_running'> =>
  omit(settings, ['participants', 'is_running']);

const idsIn = ({ participants }: Settings): string[] =>
  participants.map(({ member_id }) => member_id);

@Injectable()
export class ProcessesService {
  constructor(
    private readonly access: ProjectAccess,
    private readonly clock: Clock,
  ) {}

  async create(work: Work, input: CreateProcess): Promise<Process> {
    const { manager, actor } = work;
    const settings = settingsAfter(BLANK, input);
    await this.assertValid(work, settings, BLANK);

    const next_run_date = await this.nextRunOf(work, settings, null);
    const row = { ...columnsIn(settings), ...authorStamp(work), owner_id: actor.id, next_run_date };
    await insertOne(work, ProcessEntity, row);
    await storeParticipants(work, row.id, settings.participants);

    const after = await PROCESSES.load(manager, row.id);
    work.emit(processEvent('process.created', { after }));
    return after;
  }

  async lock(work: Work, id: string): Promise<{ process: Process; project?: ProjectScope }> {
    const process = await lockProcess(work, id, processVisibleTo(work.actor));
    if (!process) throw notFound(msg('Working process'));
    const project = process.project_id
      ? await this.access.lock(work, process.project_id)
      : undefined;
    if (!canManageProcess(work.actor, process, project))
      throw forbidden(PROCESS_MESSAGES.notManager);
    return { process, project: project && unlessClosed(project) };
  }

  async update(work: Work, id: string, input: UpdateProcess): Promise<Process> {
    const { process: before } = await this.lock(work, id);
    assertExpected(before, input);
    const current = settingsAfter(before, {});
    const settings = settingsAfter(current, input);
    const changed = changedFields(current, settings);
    if (changed.length === 0) return before;
    await this.assertValid(work, settings, current);

    await updateRecord(work, ProcessEntity, id, {
      ...columnsIn(settings),
      ...(isRescheduled(current, settings) && {
        next_run_date: await this.nextRunOf(work, settings, before.previous_scheduled_date),
      }),
    });
    if (changed.includes('participants')) await storeParticipants(work, id, settings.participants);
    const runsMore =
      !current.is_running ||
      weeksBetweenRuns(settings) < weeksBetweenRuns(current) ||
      changed.includes('day_of_week');
    if (settings.is_running && runsMore) await unconfirmOwnPart(work, id);

    const after = await PROCESSES.load(work.manager, id);
    work.emit(processEvent('process.updated', { before, after }));
    return after;
  }

  async remove(work: Work, id: string): Promise<void> {
    const { process: before } = await this.lock(work, id);
    await softDelete(work, ProcessEntity, { id });
    work.emit(processEvent('process.deleted', { before }));
  }

  private async nextRunOf(
    { manager }: Work,
    settings: Settings,
    previous: Day | null,
  ): Promise<Day | null> {
    if (!settings.is_running) return null;
    return nextRunDate(settings, previous, await this.clock.today(manager));
  }

  private async assertValid(work: Work, settings: Settings, current: Settings): Promise<void> {
    const field = 'participants';
    const ids = idsIn(settings);
    if (uniqueIds(ids).length < ids.length) throw invalid(field, PROCESS_MESSAGES.listedTwice);

    const staying = settings.project_id === current.project_id ? idsIn(current) : [];
    if (settings.project_id)
      assertContributors(
        await this.access.lockForWork(work, settings.project_id),
        field,
        ids,
        staying,
      );
    await assertActiveNonClients(work.manager, field, missingFrom(staying, ids));
    const [missing] = Object.entries(whatIsMissing(settings));
    if (settings.is_running && missing) throw invalid(...missing);
  }
}
