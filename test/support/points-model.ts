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
    Object.assign(task, { vouched: {}, ownsDeadline: by, dated: { by, on: this.today } });
    task.freed = new Set(deadline < this.today ? people : []);
    for (const who of this.people) task.vouched[who] = who === by ? 0 : hours;
    this.tasks.push(task);
    return task;
  }

  estimate(by, task, hours) {
    if (hours === task.hours) return;
    task.hours = hours;
    for (const who of this.people) if (who !== by) task.vouched[who] = hours;
  }

  /** By the lead, or by an assignee who gives the work up. */
  assign(by, task, people) {
    const added = people.filter((who) => !task.people.includes(who));
    if (added.includes(task.ownsDeadline)) task.ownsDeadline = null;
    if (added.includes(task.dated?.by)) task.dated = null;
    const heldTo = this.heldTo(task, by);
    if (heldTo < Infinity) this.miss(task, by, heldTo, 'postponed');
    for (const who of added) {
      const isDumped =
        by !== 'lead' && task.deadline === this.today && this.postponedBy(who, task).length === 0;
      if (isDumped || task.deadline < (task.doneOn ?? this.today)) task.freed.add(who);
    }
    this.release(task, (who) => who !== by && task.people.includes(who) && !people.includes(who));
    task.people = people;
    this.forgetCovered(task);
  }

  redate(by, task, deadline) {
    if (deadline === task.deadline) return;
    const isFree = task.ownsDeadline === by || task.freed.has(by);
    const heldTo = this.heldTo(task, by);
    task.ownsDeadline = isFree && this.postponedBy(by, task).length === 0 ? by : null;
    task.deadline = deadline;
    task.dated = { by, on: this.today };
    task.freed = new Set(deadline < this.today ? task.people : []);
    this.release(task, (who) => who !== by);
    this.forgetCovered(task);
    if (heldTo < Infinity && (deadline > heldTo || deadline < this.today))
      this.miss(task, by, heldTo, 'postponed');
  }

  complete(task) {
    const { deadline: due, dated, reopened } = task;
    const isAgain =
      reopened?.on === this.today && weekOfDay(reopened.doneOn) === weekOfDay(this.today);
    task.doneOn = isAgain ? reopened.doneOn : this.today;
    task.whenDone = isAgain ? task.whenDone : { due, dated, freed: new Set(task.freed) };
  }

  /** By the lead, with a new deadline or the same one. */
  reopen(task, deadline) {
    task.reopened = { on: this.today, doneOn: task.doneOn };
    task.doneOn = null;
    this.redate('lead', task, deadline);
    if (deadline < this.today)
      for (const who of this.boundTo(task)) this.miss(task, who, deadline, 'passed');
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
      const [due, bound] = [task.deadline, this.boundTo(task)];
      this.redate('lead', task, 7 * (week + 1) + (due % 7));
      if (due >= this.today) for (const who of bound) this.miss(task, who, due, 'carried');
    }
    for (const task of this.tasks)
      if (task.counted) for (const who of this.people) this.confirm(task, who);
      else if (task.doneOn !== null && !task.isDeleted)
        for (const who of task.people) this.confirm(task, who);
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
    } else {
      const isExcused = (miss) =>
        miss.task === task &&
        miss.who === who &&
        miss.cause === 'postponed' &&
        weekOfDay(miss.day) >= weekOfDay(this.today) &&
        !this.isMet(miss);
      if (!task.isDeleted && task.people.includes(who))
        task.vouched[who] = Math.max(task.vouched[who], task.hours);
      this.misses = this.misses.filter((miss) => !isExcused(miss));
    }
  }

  /** After confirmations: every week is scored again. */
  rescore() {
    for (const weeks of this.ledger.values())
      weeks.forEach((week, index) => this.score(week, weeks[index - 1]));
  }

  nextDay() {
    for (const task of this.tasks)
      if (this.isOpen(task) && task.deadline === this.today)
        for (const who of this.boundTo(task)) this.miss(task, who, this.today, 'passed');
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
          .filter(({ isLate, countsOn }) => !isLate && weekOfDay(countsOn) === week)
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
    const { dated, freed } = task.whenDone;
    const isOwn = dated?.by === who;
    const counts =
      task.whenDone.due >= task.doneOn && !freed.has(who) && !(isOwn && dated.on === task.doneOn);
    const given = counts ? task.whenDone.due : Infinity;
    const due = Math.min(given, ...missed.map(({ day }) => day));
    const hours = task.hours / task.people.length;
    const confirmed = Math.min(task.hours, task.vouched[who]) / task.people.length;
    const isByOwn = isOwn && counts && missed.every(({ day }) => day > given);
    return {
      task,
      hours,
      confirmed,
      countsOn: isByOwn ? task.doneOn : due,
      isLate: task.doneOn > due,
    };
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
      miss.task === task &&
      task.deadline >= this.today &&
      miss.day >= task.deadline &&
      this.boundTo(task).includes(miss.who);
    this.misses = this.misses.filter((miss) => task.counted || !isCovered(miss));
  }

  /** The sooner of the deadline that they were given, and any that they have postponed. */
  private heldTo(task, who) {
    const isBound =
      this.boundTo(task).includes(who) && task.ownsDeadline !== who && task.deadline >= this.today;
    return Math.min(...this.postponedBy(who, task), isBound ? task.deadline : Infinity);
  }

  private postponedBy = (who, task) =>
    this.misses
      .filter((miss) => this.isPending(miss, task) && miss.who === who)
      .map(({ day }) => day);
  private boundTo = (task) => task.people.filter((who) => !task.freed.has(who));
  private isPending = (miss, task) =>
    miss.task === task && !task.counted && miss.cause === 'postponed' && miss.day >= this.today;
  private isMet = ({ task, day }) => (task.counted?.day ?? task.doneOn ?? Infinity) <= day;
  private isOpen = (task) => task.doneOn === null && !task.isDeleted;
}
