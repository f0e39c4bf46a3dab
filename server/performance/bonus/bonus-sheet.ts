import type { SheetColumn } from '../../contract/time-sheets';
import type { BonusShare } from './bonus.dto';

export const BONUS_SHEET: SheetColumn<BonusShare>[] = [
  { header: 'Code', kind: 'text', cellOf: ({ employee_code }) => employee_code },
  { header: 'Name', kind: 'text', cellOf: ({ name }) => name },
  { header: 'Points', kind: 'number', cellOf: ({ points }) => points },
  { header: 'Bonus', kind: 'money', cellOf: ({ amount }) => amount },
  { header: 'Adjusted because', kind: 'text', cellOf: ({ reason }) => reason },
];
