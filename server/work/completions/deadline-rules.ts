import { type Day, mondayOf, shiftWeek } from '../../contract/dates';
import { dueHoursOf } from './confirmation-rules';
import type { MissCause, MissEntity } from './miss.entity';
import {
  defaultDeadlineOf,
  dueDateOf,
  isAssigned,
  isDropped,
  type Progress,
  type RecordChange,
} from './progress';
import { isInPostedWeek, type ChangeContext, type RecordFacts, basisOf } from './record-facts';

// Open work that is past its deadline counts as missed without a row. So each write that could hide
// that first stores the miss, against those who were assigned before the write.

/** Applies one change to a record's misses, and to the deadlines that bind its people. */
export class DeadlineRules {
  /** Those who had postponed or given up a deadline that was still to come when the change began. */
  private readonly postponerIds: string[];

  constructor(
    private readonly facts: RecordFacts,
    private readonly change: RecordChange,
    private readonly context: ChangeContext,
  ) {
    this.postponerIds = this.pendingMisses().map(({ member_id }) => member_id);
  }

  /** Before the record's basis and completion change. */
  recordMisses(): void {
    const { facts, change } = this;
    if (facts.is_posted) return;
    this.recordPassed();
    const { before } = change;

    const givenDeadline = this.earliestDeadlineOfActor(before);
    facts.misses = facts.misses.filter((miss) => this.stillCounts(miss, before));
    if (!facts.is_running) return;
    this.recordSentBack(before);
    this.recordCarried(before);
    if (givenDeadline) this.holdActorTo(givenDeadline, before);
  }

  /** Before its completion changes, which keeps who had set its deadline. */
  noteWhoSetDeadline(): void {
    const { facts, isRedated } = this;
    const { before, after } = this.change;
    const { actorId, today } = this.context;
    const own = basisOf(facts, actorId);
    if (isRedated) {
      own.has_own_deadline = !!after.deadline && this.wasActorUnbound();
      own.dated_on = after.deadline && today;
      facts.record.default_deadline = before.deadline ? null : defaultDeadlineOf(after, today);
    }
    for (const basis of facts.shares) {
      if (isRedated && basis.waived_deadline === after.deadline) basis.waived_deadline = null;
      if (basis === own || !(isRedated || this.isNewTo(basis.member_id))) continue;
      basis.has_own_deadline = false;
      basis.dated_on = null;
    }
  }

  /** After its completion has changed. */
  noteWhoIsBound(): void {
    const { facts } = this;
    const { after } = this.change;
    const due = facts.completion ? facts.completion.due_date : dueDateOf(after);
    for (const memberId of after.memberIds)
      if (due && this.isUnfair(due, memberId)) basisOf(facts, memberId).waived_deadline = due;
  }

  /** Whether the change gives the member a deadline that nobody chose, or that they had no chance to meet. */
  private isUnfair(due: Day, memberId: string): boolean {
    const { before, after } = this.change;
    const { actorId, today } = this.context;
    if (due === this.facts.record.default_deadline) return true;
    if (due < (this.facts.completion?.day ?? today))
      return (
        before.isInBacklog ||
        (before.isCancelled && !after.isCancelled) ||
        this.isNewTo(memberId) ||
        (this.isRedated && due === after.deadline)
      );

    const isHandedOver =
      this.isNewTo(memberId) &&
      (isAssigned(before, actorId) || this.postponerIds.includes(actorId));
    return due === today && isHandedOver && !after.isDone && !this.postponerIds.includes(memberId);
  }

  private get isRedated(): boolean {
    return this.change.after.deadline !== this.change.before.deadline;
  }

  private isNewTo(memberId: string): boolean {
    const { before, after } = this.change;
    return after.memberIds.includes(memberId) && !before.memberIds.includes(memberId);
  }

  private recordPassed(): void {
    const { before, after } = this.change;
    // In a paused project nothing falls due, but what is completed late is late all the same.
    if (before.isDone || this.facts.completion || !(this.facts.is_running || after.isDone)) return;
    for (const memberId of before.memberIds) {
      const due = this.dueFor(before, memberId);
      if (due && due < this.context.today && !this.wasFixedBy(due))
        this.add(before, memberId, due, 'PASSED');
    }
  }

  /** A miss whose day has yet to pass can still be removed. */
  private stillCounts({ member_id, deadline, cause }: MissEntity, before: Progress): boolean {
    const { after } = this.change;
    if (deadline < this.context.today) return true;
    if (this.isDueBy(deadline, member_id)) return false;
    if (cause === 'CARRIED') return true;
    if (member_id === this.context.actorId) return true;
    const isCalledOff = isDropped(after) && !isDropped(before);
    const isTakenAway = isAssigned(before, member_id) && !isAssigned(after, member_id);
    return !isCalledOff && !isTakenAway && dueDateOf(after) === dueDateOf(before);
  }

  private recordCarried(before: Progress): void {
    const { after } = this.change;
    const { today } = this.context;
    const nextWeek = shiftWeek(mondayOf(today), 1);
    const isLater = (day: Day | null): boolean => day !== null && day >= nextWeek;
    const isMovedOut = !isLater(before.week) && isLater(after.week) && !after.isInBacklog;
    if (!isMovedOut || before.isDone || (after.deadline && !isLater(after.deadline))) return;
    for (const memberId of before.memberIds) {
      const due = this.dueFor(before, memberId);
      if (due && due >= today && !isLater(due)) this.add(before, memberId, due, 'CARRIED');
    }
  }

  /** Postponing a deadline that one was given, or giving up the work, still counts against that deadline. */
  private holdActorTo(deadline: Day, before: Progress): void {
    const { after } = this.change;
    const { actorId } = this.context;
    const isGivenUp = !isAssigned(after, actorId) || dueDateOf(after) !== dueDateOf(before);
    if (isGivenUp && !this.isDueBy(deadline, actorId))
      this.add(before, actorId, deadline, 'POSTPONED');
  }

  /** A bug that fails its retest after the deadline was not fixed in time after all. */
  private recordSentBack(before: Progress): void {
    const { after } = this.change;
    const { today } = this.context;
    if (!before.isReadyToTest || after.isReadyToTest || after.isDone || after.isCancelled) return;
    for (const memberId of before.memberIds) {
      const due = this.dueFor(before, memberId);
      if (due && due < today)
        this.add(before, memberId, due, 'PASSED', isInPostedWeek(due, this.context) ? today : due);
    }
  }

  /** Among the deadlines that the actor was given, and has not missed yet. */
  private earliestDeadlineOfActor(before: Progress): Day | undefined {
    const { actorId, today } = this.context;
    const due = basisOf(this.facts, actorId).has_own_deadline ? null : this.dueFor(before, actorId);
    const isOpenToMiss = due && (due >= today || before.isDone || this.wasFixedBy(due));
    const postponed = this.pendingMisses().filter(({ member_id }) => member_id === actorId);
    return [...postponed.map(({ deadline }) => deadline), ...(isOpenToMiss ? [due] : [])].sort()[0];
  }

  private pendingMisses(): MissEntity[] {
    return this.facts.misses.filter(
      ({ cause, deadline }) => cause !== 'CARRIED' && deadline >= this.context.today,
    );
  }

  private wasActorUnbound(): boolean {
    const { before } = this.change;
    const own = basisOf(this.facts, this.context.actorId);
    if (this.postponerIds.includes(own.member_id)) return false;
    const given = dueDateOf(before);
    return !given || own.has_own_deadline || given === own.waived_deadline;
  }

  /** Whether the record's own deadline now holds the member to this day, or to a sooner one. */
  private isDueBy(deadline: Day, memberId: string): boolean {
    const due = this.dueFor(this.change.after, memberId);
    return this.facts.is_running && due !== null && due >= this.context.today && due <= deadline;
  }

  private wasFixedBy(deadline: Day): boolean {
    const { fixed_on } = this.facts.record;
    return fixed_on !== null && fixed_on <= deadline;
  }

  private dueFor(record: Progress, memberId: string): Day | null {
    const due = isAssigned(record, memberId) ? dueDateOf(record) : null;
    return due === basisOf(this.facts, memberId).waived_deadline ? null : due;
  }

  private add(
    record: Progress,
    member_id: string,
    deadline: Day,
    cause: MissCause,
    countsOn = deadline,
  ): void {
    const { facts } = this;
    if (facts.misses.some((miss) => miss.member_id === member_id && miss.deadline === deadline))
      return;
    facts.misses.push({
      record_id: facts.id,
      member_id,
      deadline,
      week_time_id: mondayOf(countsOn),
      hours: dueHoursOf(record, basisOf(facts, member_id)),
      cause,
    });
  }
}
