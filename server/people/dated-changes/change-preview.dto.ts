import type { Day } from '../../contract/dates';
import { REQUEST_TYPES, type RequestType } from '../../contract/time-requests';
import { Named } from '../../platform/http/common.dto';
import { NULLABLE, Shown } from '../../platform/http/fields/shown';

export const FIGURE_UNITS = ['DAYS', 'HOURS', 'MONEY'] as const;
export type FigureUnit = (typeof FIGURE_UNITS)[number];

export class CancelledRequest {
  @Shown.id() id!: string;
  @Shown.object(Named) member!: Named;
  @Shown.enum(REQUEST_TYPES) type!: RequestType;
  @Shown.day() date!: Day;
}

export class MemberMove extends Named {
  @Shown.number() before!: number;
  @Shown.number() after!: number;
}

export class FigureMove {
  @Shown.text({ description: 'A month as `YYYY-MM`, or a year.' }) period!: string;
  @Shown.text() figure!: string;
  @Shown.enum(FIGURE_UNITS) unit!: FigureUnit;
  @Shown.number({ description: 'The sum over the members for whom it moves.' }) before!: number;
  @Shown.number() after!: number;
  @Shown.list(MemberMove) members!: MemberMove[];
  @Shown.integer({ description: '`members` holds the first 50.' }) total_members!: number;
}

export class LeaveSettlement {
  @Shown.integer() year!: number;
  @Shown.number({ description: 'Owed to the member, or overdrawn if negative.' }) days!: number;
}

export class ChangePreview {
  @Shown.list(CancelledRequest) cancelled!: CancelledRequest[];
  @Shown.integer({ description: '`cancelled` holds the first 500.' }) total_cancelled!: number;
  @Shown.list(FigureMove) moves!: FigureMove[];

  @Shown.object(LeaveSettlement, {
    ...NULLABLE,
    description: 'For one member whose employment ends: their annual leave on the last day.',
  })
  settlement!: LeaveSettlement | null;
}
