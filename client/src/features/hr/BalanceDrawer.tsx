import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { decidesTime } from '@contract/people';
import type { Schemas } from '@/lib/api/types';
import { useLive } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { tJsx } from '@/lib/t-jsx';
import { useUrlState } from '@/lib/url-state';
import { PersonHeading } from '@/ui/Avatar';
import { Drawer } from '@/ui/Drawer';
import { LoadingDrawer } from '@/ui/LoadingDrawer';
import { YearStepper } from '@/ui/Stepper';
import { AdjustButton } from './Adjustments';
import { formatDays } from './balance-words';
import { BalanceFlags } from './BalanceFlags';
import { BalanceWorking } from './BalanceWorking';
import { leaveBalanceQuery } from './queries';
import { useYear } from './use-year';
import './Hr.css';

/** "12 entitled + 1 adjusted − 4 taken". */
function sumInWords(balance: Schemas['LeaveBalance']): string {
  const { entitled, carried, adjusted, taken, pending, expired } = balance;
  const parts: [number, string][] = [
    [carried, t('{days} carried', { days: Math.abs(carried) })],
    [adjusted, t('{days} adjusted', { days: Math.abs(adjusted) })],
    [-taken, t('{days} taken', { days: taken })],
    [-pending, t('{days} pending', { days: pending })],
    [-expired, t('{days} expired', { days: expired })],
  ];
  const terms = parts
    .filter(([days]) => days !== 0)
    .map(([days, words]) => `${days > 0 ? '+' : '−'} ${words}`);
  return [t('{days} entitled', { days: entitled }), ...terms].join(' ');
}

function OpenBalance({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const [year, setYear] = useYear();
  const loaded = useLive(leaveBalanceQuery(id, year), { keepsPrevious: true });

  return (
    <LoadingDrawer label={t('Annual leave')} from={loaded} onClose={onClose}>
      {(balance) => (
        <Drawer
          label={t("{name}'s annual leave", { name: balance.name })}
          isNarrow
          onClose={onClose}
          heading={<PersonHeading of={balance} />}
        >
          <div className="row row-wrap">
            <YearStepper value={year} onChange={setYear} />
            <BalanceFlags of={balance} />
            <span className="push-right">
              <AdjustButton balance={balance} />
            </span>
          </div>
          <div>
            <p>
              {tJsx(
                '{figure} {days, plural, one {day} other {days}} of annual leave left in {year}',
                {
                  figure: <strong className="balance-left">{formatDays(balance.left)}</strong>,
                  days: balance.left,
                  year: balance.year,
                },
              )}
            </p>
            <p className="muted">{sumInWords(balance)}</p>
          </div>
          <BalanceWorking balance={balance} />
        </Drawer>
      )}
    </LoadingDrawer>
  );
}

/** Opens at `?balance={member id}&year={year}`: one's own, or anyone's for HR and execs. */
export function BalanceDrawer({ keepsYear }: { keepsYear?: boolean }): ReactNode {
  const { me } = useStudio();
  const url = useUrlState();
  const id = url.ids('balance')?.[0]?.toLowerCase();
  if (!id || (id !== me.id && !decidesTime(me))) return null;
  const close = (): void =>
    url.set({ balance: null, figure: null, ...(!keepsYear && { year: null }) }, { replace: true });
  return <OpenBalance key={id} id={id} onClose={close} />;
}
