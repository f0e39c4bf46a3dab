import { t } from '@contract/message-text';
import { useApi } from '@/lib/live/hooks';
import { toast, toastWithUndo } from '@/lib/toasts';
import { useBusy } from '@/lib/use-busy';
import { confirm } from '@/ui/Confirmation';
import type { UnconfirmedShare } from './queries';
import { asSeen } from './share-words';

type Decision = 'confirm' | 'decline';

/** For the shares of one member. */
export function subjectOf(shares: UnconfirmedShare[]): string {
  const [first, second] = shares;
  if (!first) return '';
  const { name } = first.member;
  return second
    ? t("{name}'s {count, number} shares", { name, count: shares.length })
    : t("{name}'s share of {code}", { name, code: first.prefix_code });
}

/** Gives the click handler of a button that decides these shares of one member. */
export function useDecide(shares: UnconfirmedShare[]): (decision: Decision) => () => void {
  const api = useApi();
  const { run } = useBusy();
  const send = (
    action: Decision | 'take-back',
    chosen: UnconfirmedShare[],
  ): Promise<UnconfirmedShare[]> =>
    api.post(`/v1/unconfirmed-hours/${action}`, { body: { items: chosen.map(asSeen) } });

  const isMeant = (): Promise<boolean> =>
    confirm({
      title: t('Confirm {subject}?', { subject: subjectOf(shares) }),
      message: t(
        'Hours of a week that is posted earn their points at once. That cannot be undone.',
      ),
      yes: t('Confirm'),
    });

  const decide = async (decision: Decision): Promise<void> => {
    const isFinal = decision === 'confirm' && shares.some(({ is_posted }) => is_posted);
    if (isFinal && !(await isMeant())) return;
    const decided = await send(decision, shares);
    if (decided.length === 0) return toast(t('That no longer waits for a decision.'));
    const subject = subjectOf(decided);
    if (decision === 'decline') return toast(t('Declined {subject}.', { subject }));
    const message = t('Confirmed {subject}.', { subject });
    if (isFinal) toast(message);
    else toastWithUndo(message, () => send('take-back', decided), message);
  };

  return (decision) => () => run(() => decide(decision));
}
