import { Module } from '@nestjs/common';
import { ProjectsModule } from '../../work/projects/projects.module';
import { StatementKind } from './statement.kind';
import { StatementsController } from './statements.controller';
import { StatementsReader } from './statements.reader';
import { StatementsService } from './statements.service';

@Module({
  imports: [ProjectsModule],
  controllers: [StatementsController],
  providers: [StatementKind, StatementsReader, StatementsService],
})
export class StatementsModule {}
