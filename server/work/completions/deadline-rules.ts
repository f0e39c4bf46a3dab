import { type Day, mondayOf, shiftWeek } from '../../contract/dates';
import { dueHoursOf } from './confirmation-rules';
import type { MissCause, MissEntity } from './miss.entity';
import { dueDateOf, isHeldBy, type Progress, type RecordChange } from './progress';
import { type Occasion, type RecordFacts, termsOf } from './record-facts';

// Open work that is past its deadline counts as missed without a row. So each write that could hide
// that first stores the miss, against those who were assigned before the write.

/** Applies one change to a record's misses, and to the deadlines that bind its people. */
export class DeadlineRules {
  /** A deadline that the actor had postponed was still to come when the change began. */
  private readonly wasActorHeld: boolean;

  constructor(
    private readonly facts: RecordFacts,
    private readonly change: RecordChange,
    private readonly occasion: Occasion,
  ) {
    this.wasActorHeld = this.postponedByActor().length > 0;
  }

  /** Before the record's terms and completion change. */
  recordMisses(): void {
    const { facts, change } = this;
    if (facts.is_counted) return;
    this.recordPassed();
    const { before } = change;

    const givenDeadline = this.earliestDeadlineOfActor(before);
    facts.misses = facts.misses.filter((miss) => this.stillCounts(miss, before));
    if (!facts.is_running) return;
    this.recordCarried(before);
    if (givenDeadline) this.holdActorTo(givenDeadline, before);
    this.holdReturningActor(before);
  }

  /** After they have changed. */
  noteWhoIsBound(): void {
    const { facts, occasion } = this;
    const { before, after } = this.change;
    const isRedated = after.deadline !== before.deadline;
    const own = termsOf(facts, occasion.actorId);
    if (isRedated) own.has_own_deadline = !!after.deadline && this.wasActorUnbound();

    const isNewTo = (memberId: string): boolean =>
      after.memberIds.includes(memberId) && !before.memberIds.includes(memberId);
    for (const terms of facts.terms) {
      if (isRedated && terms.waived_deadline === after.deadline) terms.waived_deadline = null;
      if (terms === own || !(isRedated || isNewTo(terms.member_id))) continue;
      terms.has_own_deadline = false;
      terms.left_deadline = null;
    }

    const due = facts.completion ? facts.completion.due_date : dueDateOf(after);
    if (!due || due >= (facts.completion?.day ?? occasion.today)) return;
    for (const memberId of after.memberIds)
      if (before.isInBacklog || isNewTo(memberId)) termsOf(facts, memberId).waived_deadline = due;
  }

  private recordPassed(): void {
    const { before, after } = this.change;
    // In a resting project nothing falls due, but what is completed late is late all the same.
    if (before.isDone || this.facts.completion || !(this.facts.is_running || after.isDone)) return;
    for (const memberId of before.memberIds) {
      const due = this.dueFor(before, memberId);
      if (due && due < this.occasion.today) this.add(before, memberId, due, 'PASSED');
    }
  }

  /** One whose day has yet to pass may still be taken back. */
  private stillCounts({ member_id, deadline, cause }: MissEntity, before: Progress): boolean {
    const { after } = this.change;
    if (deadline < this.occasion.today) return true;
    if (this.isDueBy(deadline, member_id)) return false;
    if (cause === 'CARRIED') return true;
    const isRedatedByOther =
      member_id !== this.occasion.actorId && dueDateOf(after) !== dueDateOf(before);
    return isHeldBy(after, member_id) && !isRedatedByOther;
  }

  private recordCarried(before: Progress): void {
    const { after } = this.change;
    const { today } = this.occasion;
    const nextWeek = shiftWeek(mondayOf(today), 1);
    const isLater = (day: Day | null): boolean => day !== null && day >= nextWeek;
    const isMovedOut = !isLater(before.week) && isLater(after.week) && !after.isInBacklog;
    if (!isMovedOut || before.isDone || (after.deadline && !isLater(after.deadline))) return;
    for (const memberId of before.memberIds) {
      const due = this.dueFor(before, memberId);
      if (due && due >= today && !isLater(due)) this.add(before, memberId, due, 'CARRIED');
    }
  }

  /** Nobody gives themselves more time than they were given. */
  private holdActorTo(deadline: Day, before: Progress): void {
    const { after } = this.change;
    const { actorId } = this.occasion;
    if (!isHeldBy(after, actorId)) termsOf(this.facts, actorId).left_deadline = deadline;
    else if (dueDateOf(after) !== dueDateOf(before) && !this.isDueBy(deadline, actorId))
      this.add(before, actorId, deadline, 'POSTPONED');
  }

  /** Otherwise a weekend in the trash, or with nobody assigned, would hide a deadline. */
  private holdReturningActor(before: Progress): void {
    const { after } = this.change;
    const { actorId, today, lastPostedWeek } = this.occasion;
    const own = termsOf(this.facts, actorId);
    const deadline = own.left_deadline;
    if (!deadline || isHeldBy(before, actorId) || !isHeldBy(after, actorId)) return;
    own.left_deadline = null;
    if (this.isDueBy(deadline, actorId)) return;
    const isPosted = !!lastPostedWeek && mondayOf(deadline) <= lastPostedWeek;
    const cause = deadline < today ? 'PASSED' : 'POSTPONED';
    this.add(after, actorId, deadline, cause, isPosted ? today : deadline);
  }

  /** Of those that they were given, and have not missed yet. */
  private earliestDeadlineOfActor(before: Progress): Day | undefined {
    const { actorId, today } = this.occasion;
    const due = termsOf(this.facts, actorId).has_own_deadline ? null : this.dueFor(before, actorId);
    const isOpenToMiss = due && (due >= today || before.isDone);
    return [...this.postponedByActor(), ...(isOpenToMiss ? [due] : [])].sort()[0];
  }

  private postponedByActor(): Day[] {
    const { actorId, today } = this.occasion;
    return this.facts.misses
      .filter((miss) => miss.member_id === actorId && miss.cause !== 'CARRIED')
      .map(({ deadline }) => deadline)
      .filter((deadline) => deadline >= today);
  }

  private wasActorUnbound(): boolean {
    const { before } = this.change;
    const own = termsOf(this.facts, this.occasion.actorId);
    if (own.left_deadline || this.wasActorHeld) return false;
    const given = dueDateOf(before);
    return !given || own.has_own_deadline || given === own.waived_deadline;
  }

  /** Whether the record's own deadline now holds the member to this day, or to a sooner one. */
  private isDueBy(deadline: Day, memberId: string): boolean {
    const due = this.dueFor(this.change.after, memberId);
    return due !== null && due >= this.occasion.today && due <= deadline;
  }

  private dueFor(record: Progress, memberId: string): Day | null {
    const due = isHeldBy(record, memberId) ? dueDateOf(record) : null;
    return due === termsOf(this.facts, memberId).waived_deadline ? null : due;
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
      hours: dueHoursOf(record, termsOf(facts, member_id)),
      cause,
    });
  }
}
