// The rules of points, worked out a day at a time. It shares no code with the product.
// Days are numbered from a Monday, so a week is a day's number divided by 7.

export const weekOfDay = (day: number) => Math.floor(day / 7);
const round = (value: number) => Math.round(Number((value * 100).toFixed(4))) / 100;
const total = (values) => values.reduce((sum, value) => sum + value, 0);

export class PointsModel {
  today = 0;
  tasks = [];
  /** { task, who, day, hours, cause }. One whose day is still to come may be taken back. */
  private misses = [];
  /** By member, a list of posted weeks. */
  private ledger = new Map();

  constructor(private readonly people: string[]) {
    for (const who of people) this.ledger.set(who, []);
  }

  create(by, { people, hours, deadline }) {
    const task = { people, hours, deadline, week: weekOfDay(this.today), doneOn: null };
    Object.assign(task, { vouched: {}, ownsDeadline: by });
    for (const who of this.people) task.vouched[who] = who === by ? 0 : hours;
    this.tasks.push(task);
    return task;
  }

  estimate(by, task, hours) {
    if (hours === task.hours) return;
    task.hours = hours;
    for (const who of this.people) if (who !== by) task.vouched[who] = hours;
  }

  /** By the lead. */
  assign(task, people) {
    if (people.includes(task.ownsDeadline) && !task.people.includes(task.ownsDeadline))
      task.ownsDeadline = null;
    this.release(task, (who) => !people.includes(who));
    task.people = people;
  }

  redate(by, task, deadline) {
    const former = task.deadline;
    if (deadline === former) return;
    const isHeld = this.misses.some((miss) => this.isPending(miss, task) && miss.who === by);
    const isBound = task.people.includes(by) && task.ownsDeadline !== by && former >= this.today;
    const dates = this.misses.filter((miss) => this.isPending(miss, task) && miss.who === by);
    const heldTo = Math.min(...dates.map(({ day }) => day), isBound ? former : Infinity);
    task.deadline = deadline;
    this.release(task, (who) => who !== by);
    this.forgetCovered(task);
    if (deadline > heldTo) this.miss(task, by, heldTo, 'postponed');
    task.ownsDeadline = task.ownsDeadline === by && !isHeld ? by : null;
  }

  complete(task) {
    task.doneOn = this.today;
    task.dueWhenDone = task.deadline;
  }

  /** By the lead, with a new deadline. */
  reopen(task, deadline) {
    task.doneOn = null;
    this.redate('lead', task, deadline);
  }

  remove(task) {
    task.isDeleted = true;
    this.release(task, () => true);
  }

  /** Gives the tasks that it carries. */
  closeWeek() {
    const week = weekOfDay(this.today);
    const carried = this.tasks.filter((task) => this.isOpen(task) && task.week === week);
    for (const task of carried) {
      task.week += 1;
      if (weekOfDay(task.deadline) > week) continue;
      const due = task.deadline;
      this.redate('lead', task, 7 * (week + 1) + (due % 7));
      if (due >= this.today) for (const who of task.people) this.miss(task, who, due, 'carried');
    }
    for (const task of this.tasks)
      if (task.doneOn !== null) for (const who of this.people) this.confirm(task, who);
  }

  confirm(task, who) {
    if (task.counted) {
      const week = this.ledger.get(who).find((each) => each.week === task.counted.week);
      const line = week?.done.find((each) => each.task === task);
      if (!line || line.confirmed >= line.hours) return;
      line.confirmed = line.hours;
      for (const later of this.ledger.get(who))
        for (const each of later.onTime) if (each.task === task) each.confirmed = each.hours;
      if (task.counted.shares[who]) task.counted.shares[who].confirmed = line.hours;
      week.isStale = true;
    } else if (!task.isDeleted && task.people.includes(who)) {
      const isExcused = (miss) =>
        miss.task === task &&
        miss.who === who &&
        miss.cause === 'postponed' &&
        weekOfDay(miss.day) >= weekOfDay(this.today) &&
        !this.isMet(miss);
      if (task.vouched[who] < task.hours || this.misses.some(isExcused))
        task.vouched[who] = task.hours;
      this.misses = this.misses.filter((miss) => !isExcused(miss));
    }
  }

  /** After confirmations: each week that they touched is scored again. */
  rescore() {
    for (const weeks of this.ledger.values())
      weeks.forEach((week, index) => week.isStale && this.score(week, weeks[index - 1]));
  }

  nextDay() {
    for (const task of this.tasks)
      if (this.isOpen(task) && task.deadline === this.today)
        for (const who of task.people) this.miss(task, who, this.today, 'passed');
    this.today += 1;
    if (this.today % 7 === 0) this.post(weekOfDay(this.today) - 1);
  }

  /** By week: its points, and the hours that were completed, due and on time. */
  weeksOf(who) {
    return this.ledger.get(who).map(({ week, points, done, onTime, missed }) => ({
      week,
      points,
      completed: round(total(done.map(({ hours }) => hours))),
      unconfirmed: round(total(done.map(({ hours, confirmed }) => hours - confirmed))),
      onTime: round(total(onTime.map(({ hours }) => hours))),
      due: round(total(onTime.map(({ hours }) => hours)) + missed),
    }));
  }

  private post(week) {
    const finished = this.tasks.filter(
      (task) => task.doneOn !== null && !task.isDeleted && !task.counted,
    );
    for (const task of finished) {
      task.counted = { week, day: task.doneOn, shares: {} };
      for (const who of task.people) task.counted.shares[who] = this.shareOf(task, who);
    }
    for (const who of this.people) {
      const shares = this.tasks.flatMap((task) => task.counted?.shares[who] ?? []);
      const misses = this.misses.filter(
        (miss) => miss.who === who && weekOfDay(miss.day) === week && !this.isMet(miss),
      );
      const heaviest = (task) =>
        Math.max(0, ...misses.filter((miss) => miss.task === task).map(({ hours }) => hours));
      const posted = {
        week,
        done: shares
          .filter(({ task }) => task.counted.week === week)
          .map((share) => ({ ...share })),
        onTime: shares
          .filter(({ isLate, due }) => !isLate && weekOfDay(due) === week)
          .map((share) => ({ ...share })),
        missed: total(this.tasks.map(heaviest)),
      };
      if (posted.done.length + posted.onTime.length + misses.length === 0) continue;
      this.score(posted, this.ledger.get(who).at(-1));
      this.ledger.get(who).push(posted);
    }
  }

  private shareOf(task, who) {
    const missed = this.misses.filter((miss) => miss.task === task && miss.who === who);
    const given = task.dueWhenDone >= task.doneOn ? task.dueWhenDone : Infinity;
    const due = Math.min(given, ...missed.map(({ day }) => day));
    const hours = task.hours / task.people.length;
    const confirmed = Math.min(task.hours, task.vouched[who]) / task.people.length;
    return { task, hours, confirmed, due, isLate: task.doneOn > due };
  }

  private score(week, { streak, multiplier } = { streak: 0, multiplier: 1 }) {
    const onTime = round(total(week.onTime.map(({ confirmed }) => confirmed)));
    const percent = round((100 * onTime) / round(onTime + week.missed));
    if (percent >= 80) [streak, multiplier] = [streak + 1, [1, 1.3, 1.5][streak] ?? 2];
    else if (percent < 80) [streak, multiplier] = [0, percent < 50 ? 0.8 : 1];
    const earned = round(
      total(week.done.map(({ confirmed, isLate }) => confirmed * (isLate ? 0.5 : 1))),
    );
    Object.assign(week, {
      streak,
      multiplier,
      isStale: false,
      points: round(Math.min(40, earned) * multiplier),
    });
  }

  private miss(task, who, day, cause) {
    const isKnown = this.misses.some(
      (miss) => miss.task === task && miss.who === who && miss.day === day,
    );
    const hours = Math.max(task.hours, task.vouched[who]) / task.people.length;
    if (!isKnown && !task.counted) this.misses.push({ task, who, day, hours, cause });
  }

  /** Someone else's decision lifts a deadline that a member had postponed. */
  private release(task, isReleased) {
    this.misses = this.misses.filter(
      (miss) => !(this.isPending(miss, task) && isReleased(miss.who)),
    );
  }

  /** The task is due by then again. */
  private forgetCovered(task) {
    const isCovered = (miss) =>
      miss.task === task && miss.day >= task.deadline && task.people.includes(miss.who);
    this.misses = this.misses.filter((miss) => task.counted || !isCovered(miss));
  }

  private isPending = (miss, task) =>
    miss.task === task && !task.counted && miss.cause === 'postponed' && miss.day >= this.today;
  private isMet = ({ task, day }) => (task.counted?.day ?? task.doneOn ?? Infinity) <= day;
  private isOpen = (task) => task.doneOn === null && !task.isDeleted;
}
