import { Globe, Lock, PartyPopper, Pencil, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { formatDay, yearOf } from '@contract/dates';
import { t } from '@contract/message-text';
import type { Holiday } from '@/lib/api/types';
import { useApi, useLive } from '@/lib/live/hooks';
import { toast } from '@/lib/toasts';
import { useUrlState } from '@/lib/url-state';
import { useBusy } from '@/lib/use-busy';
import { Button, IconButton, NewButton } from '@/ui/Button';
import { Chip } from '@/ui/Chip';
import { PageBody, PageHeader, Toolbar } from '@/ui/Page';
import { EmptyState, Loaded } from '@/ui/States';
import { YearStepper } from '@/ui/Stepper';
import { Table } from '@/ui/Table';
import type { TableColumn } from '@/ui/table-parts';
import { confirmChange } from '../dated-changes/confirm-change';
import { holidaysQuery } from '../time-requests/queries';
import { formatWithWeekday } from '../time-requests/request-words';
import { CountryHolidaysDrawer, DEFAULT_COUNTRY } from './CountryHolidaysDrawer';
import { HolidayModal } from './HolidayModal';
import { useOpenDates } from '../members/use-open-dates';
import { useYear } from './use-year';

function RowActions({ holiday, onEdit }: { holiday: Holiday; onEdit: () => void }): ReactNode {
  const api = useApi();
  const { isLocked } = useOpenDates();
  const { run } = useBusy();
  const { id, name, date } = holiday;

  const remove = async (): Promise<void> => {
    const isSure = await confirmChange({
      title: t('Delete {name}?', { name }),
      message: t(
        '{day} will count as an ordinary day. Requests that it cancelled do not come back.',
        { day: formatDay(date) },
      ),
      loadPreview: () => api.post('/v1/holidays/preview', { body: { removed_id: id } }),
      yes: t('Delete'),
      isDanger: true,
    });
    if (!isSure) return;
    await api.delete('/v1/holidays/{id}', { id });
    toast(t('{name} has been deleted.', { name }));
  };

  return (
    <span className="row-actions">
      {isLocked(date) ? (
        <Chip icon={Lock}>{t('Locked')}</Chip>
      ) : (
        <>
          <IconButton icon={Pencil} label={t('Edit {name}', { name })} onClick={onEdit} />
          <IconButton
            icon={Trash2}
            label={t('Delete {name}', { name })}
            onClick={() => run(remove)}
          />
        </>
      )}
    </span>
  );
}

export default function HolidaysPage(): ReactNode {
  const url = useUrlState();
  const [year, setYear] = useYear();
  const [editing, setEditing] = useState<{ holiday?: Holiday }>();
  const holidays = useLive(holidaysQuery);
  const country = url.valid('country', (code) => /^[A-Z]{2}$/.test(code));
  const fill = (): void => url.set({ country: DEFAULT_COUNTRY });

  const columns: TableColumn<Holiday>[] = [
    {
      header: t('Date'),
      sortField: 'date',
      width: 152,
      cell: ({ date }) => formatWithWeekday(date),
    },
    { header: t('Name'), sortField: 'name', cell: ({ name }) => <span title={name}>{name}</span> },
    {
      header: t('Action'),
      width: 92,
      isNumeric: true,
      cell: (holiday) => <RowActions holiday={holiday} onEdit={() => setEditing({ holiday })} />,
    },
  ];

  return (
    <>
      <PageHeader title={t('Holidays')} />
      <Toolbar
        actions={
          <>
            <Button icon={Globe} onClick={fill}>
              <span className="narrow-hidden">{t('Fill from a country')}</span>
            </Button>
            <NewButton onClick={() => setEditing({})}>{t('Add holiday')}</NewButton>
          </>
        }
      >
        <YearStepper value={year} onChange={setYear} />
      </Toolbar>
      <PageBody>
        <Loaded from={holidays}>
          {({ data }) => {
            const ofYear = data.filter(({ date }) => yearOf(date) === year);
            return ofYear.length > 0 ? (
              <Table label={t('Holidays')} page={{ data: ofYear }} columns={columns} />
            ) : (
              <EmptyState
                icon={PartyPopper}
                title={t('No holidays in {year}', { year })}
                hint={t('A holiday is never charged as leave, and its overtime counts more.')}
              >
                <Button onClick={fill}>{t("Start from a country's list")}</Button>
              </EmptyState>
            );
          }}
        </Loaded>
      </PageBody>
      {editing && (
        <HolidayModal
          {...editing}
          onSaved={({ date }) => setYear(yearOf(date))}
          onClose={() => setEditing(undefined)}
        />
      )}
      {country && (
        <CountryHolidaysDrawer
          country={country}
          year={year}
          onClose={() => url.set({ country: null }, { replace: true })}
        />
      )}
    </>
  );
}
