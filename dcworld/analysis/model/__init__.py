"""What an adventure lets a player do, and what each deed may read and change."""
