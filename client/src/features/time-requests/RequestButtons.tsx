import { Sunset, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import type { TimeRequest } from '@/lib/api/types';
import { IconButton } from '@/ui/Button';
import { useRequestActions } from './request-actions';
import { useTimeRules } from './use-time-rules';

/** The buttons that withdraw a request, while that is allowed. */
export function RequestButtons({
  request,
  onRemove,
}: {
  request: TimeRequest;
  onRemove?: () => void;
}): ReactNode {
  const rules = useTimeRules();
  const actions = useRequestActions();

  return (
    <>
      {rules.canCancelAfternoon(request) && (
        <IconButton
          icon={Sunset}
          label={t('Cancel WFH afternoon')}
          onClick={() => actions.cancelAfternoon(request)}
        />
      )}
      {rules.canDelete(request) && (
        <IconButton
          icon={Trash2}
          label={t('Delete request')}
          onClick={() => actions.remove([request], onRemove)}
        />
      )}
    </>
  );
}
