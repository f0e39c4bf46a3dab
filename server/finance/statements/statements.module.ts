import { Module } from '@nestjs/common';
import { ProjectsModule } from '../../work/projects/projects.module';
import { BilledCreditsGuard } from './billed-credits.guard';
import { StatementKind } from './statement.kind';
import { StatementsController } from './statements.controller';
import { StatementsReader } from './statements.reader';
import { StatementsService } from './statements.service';

@Module({
  imports: [ProjectsModule],
  controllers: [StatementsController],
  providers: [BilledCreditsGuard, StatementKind, StatementsReader, StatementsService],
})
export class StatementsModule {}
