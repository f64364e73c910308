"""What any program needs: errors, folders, time, languages, SDL, text files and spreadsheets."""
