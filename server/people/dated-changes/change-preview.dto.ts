import type { Day } from '../../contract/dates';
import { REQUEST_TYPES, type RequestType } from '../../contract/time-requests';
import { Named } from '../../platform/http/common.dto';
import { NULLABLE, Output } from '../../platform/http/fields/output-fields';

export const FIGURE_UNITS = ['DAYS', 'HOURS', 'MONEY'] as const;
export type FigureUnit = (typeof FIGURE_UNITS)[number];

export class CancelledRequest {
  @Output.id() id!: string;
  @Output.object(Named) member!: Named;
  @Output.enum(REQUEST_TYPES) type!: RequestType;
  @Output.day() date!: Day;
}

export class MemberMove extends Named {
  @Output.number() before!: number;
  @Output.number() after!: number;
}

export class FigureMove {
  @Output.text({ description: 'A month as `YYYY-MM`, or a year.' }) period!: string;
  @Output.text() figure!: string;
  @Output.enum(FIGURE_UNITS) unit!: FigureUnit;
  @Output.number({ description: 'The sum over the members for whom it moves.' }) before!: number;
  @Output.number() after!: number;
  @Output.list(MemberMove) members!: MemberMove[];
  @Output.integer({ description: '`members` holds the first 50.' }) total_members!: number;
}

export class LeaveSettlement {
  @Output.integer() year!: number;
  @Output.number({ description: 'Owed to the member, or overdrawn if negative.' }) days!: number;
}

export class ChangePreview {
  @Output.list(CancelledRequest) cancelled!: CancelledRequest[];
  @Output.integer({ description: '`cancelled` holds the first 500.' }) total_cancelled!: number;
  @Output.list(FigureMove) moves!: FigureMove[];

  @Output.object(LeaveSettlement, {
    ...NULLABLE,
    description: 'For one member whose employment ends: their annual leave on the last day.',
  })
  settlement!: LeaveSettlement | null;
}
