import type { ReactNode } from 'react';
import { Drawer } from '@/ui/Drawer';
import { PayrollMonth } from './PayrollMonth';

export function DashboardDrawer({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <Drawer label="HR Dashboard" isWide onClose={onClose}>
      <PayrollMonth />
    </Drawer>
  );
}
