import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { useApi } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import { Button } from '@/ui/Button';
import { confirm } from '@/ui/Confirmation';

export function MaintenanceSwitch(): ReactNode {
  const { maintenance } = useStudio().settings;
  const api = useApi();

  const toggle = async (): Promise<void> => {
    const message = t('Everyone but admins is shut out at once, until you turn it off.');
    const question = {
      title: t('Turn maintenance on?'),
      message,
      yes: t('Turn on'),
      isDanger: true,
    };
    if (!maintenance && !(await confirm(question))) return;
    await api.put('/v1/settings', { body: { maintenance: !maintenance } });
  };

  return (
    <Button className="push-right" action={toggle}>
      {maintenance ? t('Turn maintenance off') : t('Turn maintenance on')}
    </Button>
  );
}
