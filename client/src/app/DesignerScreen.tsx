import type { ReactNode } from 'react';
import { DesignerZone } from '@/features/designer-zone/DesignerZone';
import { paths } from '@/lib/paths';
import { PageDrawers } from './PageDrawers';

export default function DesignerScreen(): ReactNode {
  return (
    <>
      <DesignerZone />
      <PageDrawers page={paths.designerZone} />
    </>
  );
}
