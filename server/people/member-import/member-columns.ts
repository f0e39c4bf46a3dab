/* eslint-disable weekline/no-bare-text -- `alsoCalled` has people's own headers, which are only read */
import { msg } from '../../contract/messages';
import type { TableColumn } from '../../platform/spreadsheets/header';

export const MEMBER_HEADERS = {
  name: msg({ context: 'memberColumn', template: 'Name' }),
  email: msg({ context: 'memberColumn', template: 'Email' }),
  type: msg({ context: 'memberColumn', template: 'Type' }),
  role: msg({ context: 'memberColumn', template: 'Role' }),
  team: msg({ context: 'memberColumn', template: 'Team' }),
  level: msg({ context: 'memberColumn', template: 'Level' }),
  employee_code: msg({ context: 'memberColumn', template: 'Employee code' }),
  start_date: msg({ context: 'memberColumn', template: 'Start date' }),
  birthday: msg({ context: 'memberColumn', template: 'Birthday' }),
};

export const MEMBER_TABLE = {
  name: {
    header: MEMBER_HEADERS.name,
    alsoCalled: ['Full name', 'Họ tên', 'Họ và tên'],
    isRequired: true,
  },
  email: {
    header: MEMBER_HEADERS.email,
    alsoCalled: ['Email address', 'Work email', 'Mail'],
    isRequired: true,
  },
  type: { header: MEMBER_HEADERS.type, alsoCalled: ['Member type', 'Access', 'Loại'] },
  role: {
    header: MEMBER_HEADERS.role,
    alsoCalled: ['Roles', 'Job role', 'Job roles', 'Chức danh'],
  },
  team: { header: MEMBER_HEADERS.team, alsoCalled: ['Teams', 'Nhóm'] },
  level: { header: MEMBER_HEADERS.level, alsoCalled: ['Cấp bậc'] },
  employee_code: {
    header: MEMBER_HEADERS.employee_code,
    alsoCalled: ['Employee ID', 'Mã nhân viên', 'Mã NV'],
  },
  start_date: { header: MEMBER_HEADERS.start_date, alsoCalled: ['Ngày bắt đầu', 'Ngày vào làm'] },
  birthday: {
    header: MEMBER_HEADERS.birthday,
    alsoCalled: ['Date of birth', 'Birth date', 'DOB', 'Ngày sinh'],
  },
} satisfies Record<string, TableColumn>;
