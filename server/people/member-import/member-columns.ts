import type { TableColumn } from '../../platform/spreadsheets/header';
import type { TableRow } from '../../platform/spreadsheets/table-row';

export const MEMBER_TABLE = {
  name: { header: 'Name', alsoCalled: ['Full name', 'Họ tên', 'Họ và tên'], isRequired: true },
  email: { header: 'Email', alsoCalled: ['Email address', 'Work email', 'Mail'], isRequired: true },
  type: { header: 'Type', alsoCalled: ['Member type', 'Access', 'Loại'] },
  role: { header: 'Role', alsoCalled: ['Roles', 'Job role', 'Job roles', 'Chức danh'] },
  team: { header: 'Team', alsoCalled: ['Teams', 'Nhóm'] },
  level: { header: 'Level', alsoCalled: ['Cấp bậc'] },
  employee_code: { header: 'Employee code', alsoCalled: ['Employee ID', 'Mã nhân viên', 'Mã NV'] },
  start_date: { header: 'Start date', alsoCalled: ['Ngày bắt đầu', 'Ngày vào làm'] },
  birthday: { header: 'Birthday', alsoCalled: ['Date of birth', 'Birth date', 'DOB', 'Ngày sinh'] },
} satisfies Record<string, TableColumn>;

export type MemberCells = TableRow<keyof typeof MEMBER_TABLE>['cells'];
