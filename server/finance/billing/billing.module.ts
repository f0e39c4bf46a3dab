import { Module } from '@nestjs/common';
import { ProjectsModule } from '../../work/projects/projects.module';
import { BillingController } from './billing.controller';
import { BillingKind } from './billing.kind';
import { BillingReader } from './billing.reader';
import { BillingService } from './billing.service';

@Module({
  imports: [ProjectsModule],
  controllers: [BillingController],
  providers: [BillingKind, BillingReader, BillingService],
})
export class BillingModule {}
