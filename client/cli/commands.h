// The commands. Each file in commands/ declares its own, with their flags.
#pragma once

#include <string>
#include <vector>

#include "client/cli/command_line/parser.h"
#include "client/cli/invocation.h"

namespace wapgate::cli {

void DeclareCheck(CommandLine& line);
void DeclareDatasetCommands(CommandLine& line);
void DeclareUploads(CommandLine& line);
void DeclareExec(CommandLine& line);
void DeclareBatchCommands(CommandLine& line);
void DeclareShow(CommandLine& line);
void DeclareList(CommandLine& line);
void DeclareLog(CommandLine& line);
void DeclareRows(CommandLine& line);
void DeclareDiff(CommandLine& line);
void DeclareRollback(CommandLine& line);  // DeclareBatchCommands calls it.
void DeclareErase(CommandLine& line);
void DeclareWait(CommandLine& line);
void DeclareUi(CommandLine& line);
void DeclareInit(CommandLine& line);
void DeclareImport(CommandLine& line);
void DeclareImportDbt(CommandLine& line);
void DeclareToken(CommandLine& line);

// All of those, in the order of the help.
void DeclareCommands(CommandLine& line);

// Runs the command line, which leaves out the program's name.
Exit Main(const std::vector<std::string>& arguments);

}  // namespace wapgate::cli
