import { Table2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { isMonth, monthOf } from '@contract/dates';
import { t } from '@contract/message-text';
import { SHEET_TITLES, SHEET_TYPES, type SheetType } from '@contract/time-sheets';
import { exportOf } from '@/lib/files/use-export';
import { useLive } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { useUrlState } from '@/lib/url-state';
import { ExportButton } from '@/ui/ExportButton';
import { FindBox } from '@/ui/fields/FindBox';
import { MonthSwitcher } from '@/ui/MonthSwitcher';
import { labelled } from '@/ui/Picker';
import { EmptyState, Loaded } from '@/ui/States';
import { Tabs } from '@/ui/Tabs';
import { MemberMonthDrawer } from './MemberMonthDrawer';
import { MonthLock } from './MonthLock';
import { sheetQuery } from './queries';
import { SheetTable } from './SheetTable';
import './Payroll.css';

const TABS = labelled(SHEET_TYPES, SHEET_TITLES);

const EMPTY_HINTS: Record<SheetType, string> = {
  'day-off': t('No days off are approved in this month.'),
  ot: t('No overtime is approved in this month.'),
  parking: t('Nobody is enrolled in parking. HR enrols people under People.'),
  summary: t('Nobody was employed in this month.'),
};

/** What the Payroll page and the calendar's HR Dashboard both show. */
export function PayrollMonth(): ReactNode {
  const { today } = useStudio();
  const url = useUrlState();
  const type = url.choice('sheet', SHEET_TYPES) ?? 'day-off';
  const month = url.valid('month', isMonth) ?? monthOf(today);
  const name = url.text('q');
  const openId = url.ids('working')?.[0];
  const loaded = useLive(sheetQuery(type, month, name), { keepsPrevious: true });
  const isBehind = loaded.data?.type !== type || loaded.data.month !== month;

  return (
    <>
      <Tabs label={t('Sheet')} tabs={TABS} value={type} onChange={(sheet) => url.set({ sheet })} />
      <div className="sheet-tools row row-wrap">
        <MonthSwitcher value={month} onChange={(next) => url.set({ month: next })} />
        <FindBox label={t('Search players')} />
        <span className="push-right">
          <ExportButton
            request={exportOf('/v1/time-requests/export', { query: { type, month } })}
          />
        </span>
      </div>
      <MonthLock month={month} />
      <div className="sheet-area" aria-busy={isBehind}>
        <Loaded from={loaded}>
          {(sheet) =>
            sheet.rows.length > 0 ? (
              <SheetTable key={`${sheet.type} ${sheet.month}`} sheet={sheet} />
            ) : (
              <EmptyState
                icon={Table2}
                title={name ? t('Nobody matches') : t('Nothing to pay or deduct')}
                hint={name ? undefined : EMPTY_HINTS[sheet.type]}
              />
            )
          }
        </Loaded>
      </div>
      {openId && (
        <MemberMonthDrawer
          key={openId}
          id={openId}
          month={month}
          onClose={() => url.set({ working: null, figure: null }, { replace: true })}
        />
      )}
    </>
  );
}
