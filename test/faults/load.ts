import { setTimeout as sleep } from 'node:timers/promises';
import { taskFields, TASKS } from '../support/factories';
import { sendFile } from '../support/files';
import { until } from '../support/until';
import { commentFields, COMMENTS } from '../support/work';
import { randomFrom } from './random';

const WRITERS = 3;
const PAUSE_MS = 150;
const LONGEST_OUTAGE_MS = 90_000;

/**
 * Steady mixed writes through both APIs, and a ledger of those that were acknowledged. Like a good
 * client, a writer repeats a call that got no answer or a 503, with the same idempotency key.
 */
export class Load {
  tasks = [];
  comments = [];
  files = [];
  edits = 0;
  acknowledged = 0;
  /** Answers that no fault excuses, such as a 500. */
  surprises = [];
  /** Goes into each new name, so that a leak can be told by when it was written. */
  mark = 'Open';
  private readonly writers;
  private running?: Promise<unknown>;
  private isWanted = false;
  private names = 0;

  constructor(
    private readonly stage,
    seed: string,
  ) {
    // Each writer changes only its own tasks, so the last value that it sent must stand.
    this.writers = Array.from({ length: WRITERS }, (_, index) => ({
      random: randomFrom(`${seed} writer ${index}`),
      tasks: [],
    }));
  }

  start() {
    this.isWanted = true;
    this.running = Promise.all(this.writers.map((writer) => this.write(writer)));
  }

  async pause() {
    this.isWanted = false;
    await this.running;
  }

  async expectProgress(writes = 10) {
    const target = this.acknowledged + writes;
    await until(() => expect(this.acknowledged).toBeGreaterThanOrEqual(target), LONGEST_OUTAGE_MS);
  }

  async addTask(fields, firstApi = 0) {
    const [key, body] = [crypto.randomUUID(), taskFields(this.stage.goal, fields)];
    const task = await this.send(firstApi, (by) =>
      by.post(TASKS, body).set('Idempotency-Key', key),
    );
    this.tasks.push(task);
    return task;
  }

  private async write(writer) {
    const { random } = writer;
    const steps = [this.create, this.create, this.edit, this.edit, this.move, this.comment];
    while (this.isWanted) {
      const step = random.oneOf([...steps, this.remove, this.upload]);
      const task = random.oneOf([...writer.tasks, undefined]);
      const name = `${this.mark} ${++this.names}`;
      await (task ? step : this.create)
        .call(this, { writer, task, name, api: random.below(2) })
        .catch((error) => this.surprises.push(String(error)));
      await sleep(PAUSE_MS);
    }
  }

  private async create({ writer, name, api }) {
    const member_ids = writer.random.below(3) ? [this.stage.assignee.id] : [];
    writer.tasks.push(await this.addTask({ name, member_ids }, api));
  }

  private async edit({ task, name, api }) {
    await this.send(api, (by) => by.put(`${TASKS}/${task.id}`, { name }));
    task.name = name;
    this.edits += 1;
  }

  private async move({ task, api }) {
    const status = task.status === 'TO_DO' ? 'IN_PROGRESS' : 'TO_DO';
    await this.send(api, (by) => by.put(`${TASKS}/${task.id}`, { status, after_id: null }));
    task.status = status;
    this.edits += 1;
  }

  private async comment({ task, name, api }) {
    const [key, body] = [crypto.randomUUID(), commentFields(task, { content: name })];
    const post = (by) => by.post(COMMENTS, body).set('Idempotency-Key', key);
    this.comments.push(await this.send(api, post));
  }

  /** Only an unassigned one: nobody is told of a task that has gone before the worker sees it. */
  private async remove({ writer, task, api }) {
    if (task.member_id) return;
    await this.send(api, (by) => by.delete(`${TASKS}/${task.id}`), 404);
    writer.tasks.splice(writer.tasks.indexOf(task), 1);
    task.isDeleted = true;
  }

  /** Tried once, since the file store may be the thing that is down. */
  private async upload({ name, api }) {
    const by = this.stage.writer.at(this.stage.cluster.apiUrls[api]);
    const bytes = Buffer.from(name.repeat(1000));
    const { status, body } = await sendFile(by, bytes, 'load.txt').catch(() => ({ status: 503 }));
    if (status === 200) this.files.push({ ...body.data, bytes });
    else if (status !== 503) throw new Error(`An upload got ${status}: ${body.message}`);
  }

  private async send(firstApi: number, call, statusIfRepeated = 200) {
    const { writer, cluster } = this.stage;
    const deadline = Date.now() + LONGEST_OUTAGE_MS;
    for (let attempt = 0; Date.now() < deadline; attempt++) {
      const by = writer.at(cluster.apiUrls[(firstApi + attempt) % 2]);
      const { status, body } = await call(by).catch(() => ({ status: 503 }));
      if (status === 200 || (attempt > 0 && status === statusIfRepeated)) {
        this.acknowledged += 1;
        return body.data;
      }
      if (status !== 503) throw new Error(`A write got ${status}: ${body.message}`);
      await sleep(PAUSE_MS);
    }
    throw new Error('A write was never acknowledged');
  }
}
